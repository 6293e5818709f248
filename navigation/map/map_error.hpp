#pragma once

#include <stdexcept>

namespace troupe::navigation {

/// A map cannot be found or used. Its text is the cause, without the map's name.
class MapError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace troupe::navigation

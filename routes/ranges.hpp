#pragma once

#include <cstdint>

namespace troupe::routes {

/// For both, 0 is the whole map.
struct Ranges {
    std::uint32_t speech_range = 1024;
    std::uint32_t presence_range = 2048;
};

} // namespace troupe::routes

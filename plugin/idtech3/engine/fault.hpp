#pragma once

#include <string>

namespace troupe::idtech3 {

/// Something that is wrong on this server, for its admin. Each is a sentence without its full stop.
struct Fault {
    std::string cause;
    std::string remedy;

    [[nodiscard]] std::string text() const { return cause + ". " + remedy; }
};

/// Something that Troupe cannot do here.
struct Loss {
    std::string ability;
    Fault fault;
};

} // namespace troupe::idtech3

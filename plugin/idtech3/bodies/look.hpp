#pragma once

#include <cstdint>
#include <string>

namespace troupe::idtech3 {

struct Look {
    std::uint32_t npc = 0;
    std::string name;
    std::string model;

    bool operator==(const Look&) const = default;
};

} // namespace troupe::idtech3

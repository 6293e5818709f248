#pragma once

#include "routes/ranges.hpp"

#include <cstdint>
#include <string>

namespace troupe::stage {

struct Settings : routes::Ranges {
    std::uint32_t max_routes = 10;
    std::uint32_t max_waypoints = 10;
    std::uint32_t max_npcs = 20'000;
    std::uint32_t plans_per_second = 7;
    std::string packs; ///< Names of habit packs, with commas or spaces between them.
};

} // namespace troupe::stage

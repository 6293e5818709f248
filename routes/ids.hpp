#pragma once

#include "base/units.hpp"

namespace troupe::routes {

/// The numbers that admins type. Both start at 1.
enum class NpcNumber : std::uint32_t {};
enum class RouteId : std::uint32_t {};

/// The host's name for one player's connection.
enum class PlayerId : std::uint32_t {};

} // namespace troupe::routes

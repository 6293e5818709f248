#pragma once

#include "base/units.hpp"

#include <variant>

namespace troupe::routes {

/// The numbers that admins type. Both start at 1.
enum class NpcNumber : std::uint32_t {};
enum class RouteId : std::uint32_t {};

/// The host's name for one player's connection.
enum class PlayerId : std::uint32_t {};

/// Nobody, an NPC or a player.
using Figure = std::variant<std::monostate, NpcNumber, PlayerId>;

} // namespace troupe::routes

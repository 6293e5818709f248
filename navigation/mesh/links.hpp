#pragma once

#include "navigation/mesh/gates.hpp"
#include "navigation/mesh/tiles.hpp"
#include "navigation/motion/leap.hpp"

namespace troupe::navigation {

/// How a body gets to the next point of its path. The mesh's cache holds these numbers.
enum class Move : std::uint32_t {
    walk,
    drop, ///< Walks on until the floor ends, or a jump pad or a teleporter takes it.
    jump,
    climb_out,
    ride,
    jump_pad,
    teleport,
    crouch,
    work, ///< Leans on a switch, uses it or shoots it.
};

inline bool is_leap(Move move) {
    return move == Move::drop || move == Move::jump || move == Move::jump_pad ||
           move == Move::teleport;
}

/// A way from one part of the floor to another that the mesh does not have. It goes one way.
/// Jump pads and teleporters count as polygons here, in the map's order after the floor's last.
struct Link {
    Footing from;
    Footing to;
    Move move{};
    LeapStyle style;
    /// One more than the index of the machine that is ridden, or is in the way unless in `open`.
    std::uint32_t machine = 0;
    States open = 0;
    /// How many of the tries from other points of a jump pad went wrong.
    std::uint32_t misses = 0;
};

/// They are found by letting a simulated body try them, so each is one that a body survives.
std::vector<Link> find_links(const Solids& solids, const Floor& floor,
                             const std::vector<std::vector<Gate>>& gates, const Progress& progress);

} // namespace troupe::navigation

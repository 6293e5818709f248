#pragma once

#include "navigation/map/solids.hpp"
#include "navigation/mesh/floor.hpp"
#include "navigation/motion/world.hpp"

#include <span>

namespace troupe::navigation {

/// Some of the states that a machine can be in: a bit for each stop, and one for being absent.
using States = std::uint32_t;
constexpr States absent = 1U << 31;

/// Whether it moves straight up and down.
bool is_upright(const Machine& machine);
/// The state that it starts in.
States rest_of(const Machine& machine);
/// The stop that it is at, give or take a step. 0 between two.
States state_of(const Machine& machine, const World& world);
/// Where it is in the first of those states.
std::optional<Vector> offset_in(const Machine& machine, States states);

/// A polygon or a link that can be passed only while a machine is in some of its states.
struct Gate {
    const Machine* machine = nullptr;
    States open = 0;
    bool bears = false; ///< The machine is the floor, and not what is in the way.

    [[nodiscard]] bool is_open(const World& world) const {
        return (state_of(*machine, world) & open) != 0;
    }
};

/// Those of each polygon, and an empty list for 0.
std::vector<std::vector<Gate>> find_gates(const Solids& solids, const Floor& floor);

} // namespace troupe::navigation

#include "navigation/mesh/gates.hpp"

#include "navigation/mesh/tiles.hpp"
#include "navigation/motion/map_world.hpp"

#include <bit>

namespace troupe::navigation {

namespace {

/// None if the machine makes no difference to a body there.
std::optional<Gate> gate_at(const Solids& solids, const Machine& machine, Vector position) {
    const Vector step = up * step_height;
    // The mesh may pass a wall too closely for the whole body.
    const Box legs = body_shape(crouching_height - step_height, 4);
    const bool has_own_floor = solids.trace(position + step, position - step, legs).fraction < 1;
    Box trunk = solids.body().moved(position);
    trunk.low.z += step_height;
    trunk.high.z -= 4;
    States all = machine.can_be_absent() ? absent : 0;
    States borne = 0;
    States clear = all;
    for (std::size_t stop = 0; stop < machine.known_stops().size(); ++stop) {
        const States state = 1U << stop;
        Sweep down{position + step, position - step, solids.body(body_radius + 4)};
        meet_machine(down, machine, machine.stops[stop]);
        all |= state;
        if (has_deck(machine) && down.result().ends_on_floor()) {
            borne |= state;
        } else if (!machine.bounds.moved(machine.stops[stop]).meets(trunk)) {
            clear |= state;
        }
    }
    // Nobody is to walk on the floor under a lift.
    if (borne != 0 && (!has_own_floor || clear == 0 || is_upright(machine))) {
        return Gate{&machine, borne, true};
    }
    return (borne | clear) == all ? std::nullopt : std::optional{Gate{&machine, borne | clear}};
}

} // namespace

bool is_upright(const Machine& machine) {
    return machine.stops.size() > 1 && level(machine.stops.back()) == Vector{};
}

States rest_of(const Machine& machine) {
    return machine.starts_absent ? absent : 1;
}

States state_of(const Machine& machine, const World& world) {
    const std::optional<Vector> offset = world.offset_of(machine);
    if (!offset) {
        return absent;
    }
    States state = 0;
    double nearest = step_height - 2;
    for (std::size_t stop = 0; stop < machine.known_stops().size(); ++stop) {
        if (const double distance = length(*offset - machine.stops[stop]); distance < nearest) {
            nearest = distance;
            state = 1U << stop;
        }
    }
    return state;
}

std::optional<Vector> offset_in(const Machine& machine, States states) {
    const auto stop = static_cast<std::size_t>(std::countr_zero(states));
    return stop < machine.known_stops().size() ? std::optional{machine.stops[stop]} : std::nullopt;
}

std::vector<std::vector<Gate>> find_gates(const Solids& solids, const Floor& floor) {
    std::vector<std::vector<Gate>> gates(floor.end());
    for (Polygon polygon = 1; polygon < floor.end(); ++polygon) {
        if (floor[polygon].flags != machine_floor) {
            continue;
        }
        for (const Machine& machine : solids.map().machines) {
            if (const auto gate = gate_at(solids, machine, floor[polygon].centre)) {
                gates[polygon].push_back(*gate);
            }
        }
    }
    return gates;
}

} // namespace troupe::navigation

#include "navigation/motion/map_world.hpp"

namespace troupe::navigation {

void meet_machine(Sweep& sweep, const Machine& machine, Vector offset) {
    if (machine.bounds.moved(offset).meets(sweep.area())) {
        for (const Brush& brush : machine.solids) {
            sweep.meet(brush, offset, machine.model);
        }
    }
}

MapWorld::MapWorld(const Solids& solids) : solids_{solids} {
    for (const Machine& machine : solids.map().machines) {
        offsets_.push_back(machine.starts_absent ? std::nullopt : std::optional{Vector{}});
    }
}

void MapWorld::put(const Machine& machine, std::optional<Vector> offset) {
    offsets_[solids_.map().index_of(machine)] = offset;
}

std::optional<Vector> MapWorld::offset_of(const Machine& machine) const {
    return offsets_[solids_.map().index_of(machine)];
}

Trace MapWorld::trace(Vector from, Vector to, const Box& shape) const {
    Sweep sweep{from, to, shape};
    solids_.meet(sweep);
    for (const Machine& machine : solids_.map().machines) {
        if (const auto offset = offset_of(machine)) {
            meet_machine(sweep, machine, *offset);
        }
    }
    return sweep.result();
}

} // namespace troupe::navigation

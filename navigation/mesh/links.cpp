#include "navigation/mesh/links.hpp"

#include "navigation/mesh/trials.hpp"

#include <set>

namespace troupe::navigation {

namespace {

using Flight = LeapStyle::Flight;

/// The state that it is in when it lets bodies by, if a body can bring that about.
std::optional<States> opened_state(const Machine& machine) {
    if (machine.kind == Machine::Kind::door) {
        return 2;
    }
    return machine.can_be_absent() ? std::optional{absent} : std::nullopt;
}

class LinkFinder {
public:
    LinkFinder(const Solids& solids, const Floor& floor,
               const std::vector<std::vector<Gate>>& gates)
        : map_{solids.map()}, solids_{solids}, floor_{floor}, gates_{gates}, world_{solids} {}

    std::vector<Link> find(const Progress& progress) && {
        const auto end = floor_.end() + static_cast<Polygon>(map_.carriers.size());
        for (Polygon polygon = 1; polygon < end; ++polygon) {
            progress(static_cast<double>(polygon) / end);
            joined_ = {polygon};
            explore(polygon);
        }
        return std::move(links_);
    }

private:
    /// Whether it leads through a door that opens only for one who is nearer.
    [[nodiscard]] bool starts_too_far(const Link& link) const {
        if (link.machine == 0 || !is_leap(link.move) || link.from.polygon >= floor_.end()) {
            return false;
        }
        const Machine& door = map_.machines[link.machine - 1];
        return door.is_automatic && !door.sensor.meets(solids_.body().moved(link.from.point));
    }

    void add(const Link& link) {
        if (!starts_too_far(link) && joined_.insert(link.to.polygon).second) {
            links_.push_back(link);
        }
    }

    [[nodiscard]] std::uint32_t number_of(const Machine& machine) const {
        return static_cast<std::uint32_t>(map_.index_of(machine)) + 1;
    }

    /// All is at rest or all is open, but for what must be elsewhere for a body to be on `polygon`.
    void arrange_machines(bool opened, Polygon polygon) {
        for (const Machine& machine : map_.machines) {
            const States state =
                (opened ? opened_state(machine) : std::nullopt).value_or(rest_of(machine));
            world_.put(machine, offset_in(machine, state));
        }
        if (polygon < floor_.end()) {
            for (const Gate& gate : gates_[polygon]) {
                if (!gate.is_open(world_)) {
                    world_.put(*gate.machine, offset_in(*gate.machine, gate.open));
                }
            }
        }
    }

    /// Notes the door that would be in the way of those points, if it were as at the start.
    void note_gate(Link& link, const std::vector<Vector>& passed) const {
        for (const Machine& machine : map_.machines) {
            if (machine.starts_absent || state_of(machine, world_) == rest_of(machine)) {
                continue;
            }
            for (std::size_t index = 1; index < passed.size(); ++index) {
                Sweep sweep{passed[index - 1], passed[index], solids_.body()};
                meet_machine(sweep, machine, {});
                if (!sweep.result().is_clear()) {
                    link.machine = number_of(machine);
                    link.open = state_of(machine, world_);
                    return;
                }
            }
        }
    }

    /// A body that aims for the rim of a trigger might miss it.
    [[nodiscard]] Footing aim_for(Footing end) const {
        if (end.polygon >= floor_.end()) {
            const Box& box = map_.carriers[end.polygon - floor_.end()].box;
            const Vector inside = box.inside_from(end.point, 24);
            end.point = {inside.x, inside.y, end.point.z};
        } else {
            end.point = solids_.clear_of_walls(end.point);
        }
        return end;
    }

    /// Adds it with the flight that works from the most of `starts`. The first must be among them.
    bool add_leap(Link link, const std::vector<Stance>& starts) {
        std::optional<Link> best;
        for (const Flight flight : {Flight::aimed, Flight::rises_first, Flight::coasts}) {
            link.style.flight = flight;
            const auto passed =
                best && best->misses == 0 ? std::nullopt : trials_.rehearse(starts.front(), link);
            if (!passed) {
                continue;
            }
            link.misses = static_cast<std::uint32_t>(
                std::count_if(starts.begin() + 1, starts.end(),
                              [&](const Stance& start) { return !trials_.rehearse(start, link); }));
            if (!best || link.misses < best->misses) {
                note_gate(best.emplace(link), *passed);
            }
        }
        if (best) {
            add(*best);
        }
        return best.has_value();
    }

    void link_carrier(const Carrier& carrier) {
        const Vector half = carrier.box.size() * 0.5;
        const Vector centre{carrier.box.centre().x, carrier.box.centre().y,
                            carrier.box.low.z + origin_height};
        std::vector<Stance> starts;
        for (const Vector side : {Vector{}, Vector{half.x + 8, 0}, Vector{-half.x - 8, 0},
                                  Vector{0, half.y + 8}, Vector{0, -half.y - 8}}) {
            if (const auto start = trials_.enter(carrier, centre + side);
                start && (starts.empty() || !carrier.exit)) {
                starts.push_back(*start);
            }
        }
        if (starts.empty()) {
            return;
        }
        const Footing from{trials_.polygon_of(carrier), starts.front().position};
        const auto try_drift = [&](Vector drift) {
            const auto landing = trials_.explore(starts.front(), from.polygon, {}, drift);
            if (landing && !joined_.contains(landing->footing.polygon)) {
                add_leap({from, aim_for(landing->footing),
                          carrier.exit ? Move::teleport : Move::jump_pad},
                         starts);
            }
        };
        try_drift({});
        // A player steers in the air, which a pad that throws straight up counts on.
        for (const double pull : {100.0, 200.0, 320.0}) {
            for (const Vector direction : compass) {
                try_drift(direction * pull);
            }
        }
    }

    void link_rides(Polygon polygon, const Gate& gate) {
        const Machine& machine = *gate.machine;
        const auto offset = offset_in(machine, gate.open);
        if (!offset) {
            return;
        }
        // From its middle if that can be stood on, since that is where a plat's trigger is.
        const Vector middle = machine.bounds.centre() + *offset;
        const Vector reach{8, 8, step_height};
        const Footing own{polygon, floor_[polygon].centre};
        const Footing from =
            floor_.footing_near({middle.x, middle.y, own.point.z}, reach).value_or(own);
        for (std::size_t stop = 0; stop < machine.known_stops().size(); ++stop) {
            const auto to = floor_.footing_near(from.point - *offset + machine.stops[stop], reach);
            if (to && from.polygon == polygon && (gate.open & 1U << stop) == 0 &&
                std::ranges::count(gates_[to->polygon], &machine, &Gate::machine) > 0) {
                add({from, *to, Move::ride, {}, number_of(machine), 1U << stop});
            }
        }
    }

    /// Whether one who is under water there can swim up and climb onto the ledge.
    [[nodiscard]] bool can_swim(Vector bottom, Vector ledge) const {
        constexpr double highest_bank = 40;
        const Vector surface{bottom.x, bottom.y, ledge.z - origin_height - highest_bank};
        return ledge.z > bottom.z && solids_.is_water(bottom) && solids_.is_water(surface) &&
               world_
                   .trace(bottom + up * step_height, {bottom.x, bottom.y, ledge.z}, solids_.body(8))
                   .is_clear();
    }

    /// How far a body can go on from there before the floor ends.
    [[nodiscard]] double run_up_from(Vector start, Vector outward) const {
        for (const double reach : {20.0, 12.0, 6.0}) {
            const Vector brink = start + outward * reach;
            if (world_.trace(start, brink, world_.body()).is_clear() &&
                world_.trace(brink, brink - up, solids_.body(body_radius - 3)).ends_on_floor()) {
                return reach;
            }
        }
        return 0;
    }

    void try_leap(const Footing& from, const Stance& start, const LeapStyle& style) {
        const auto landing = trials_.explore(start, from.polygon, style);
        if (!landing || joined_.contains(landing->footing.polygon)) {
            return;
        }
        Link link{from, aim_for(landing->footing), style.push.z > 0 ? Move::jump : Move::drop,
                  style};
        if (link.to.polygon >= floor_.end()) {
            // Straight at its middle, if that works too.
            Link direct = link;
            direct.style.push =
                unit(level(link.to.point - from.point)) * length(level(style.push)) +
                up * style.push.z;
            static_cast<void>(add_leap(direct, {start}) || add_leap(link, {start}));
            return;
        }
        if (floor_.leads_straight(from, link.to)) {
            return;
        }
        if (!landing->flew) {
            // The mesh has left out a narrow way, or a gap that a body steps over.
            link.move = Move::walk;
            note_gate(link, {from.point, link.to.point});
            add(link);
        } else {
            add_leap(link, {start});
        }
        if (can_swim(link.to.point, from.point)) {
            links_.push_back({link.to, from, Move::climb_out});
        }
    }

    void try_leaving(Polygon polygon, Vector point, Vector outward) {
        const auto start = trials_.stand_near(point);
        if (!start || solids_.carrier_at(start->position) != nullptr) {
            return;
        }
        const auto is_free = [&](double lift) {
            const Vector raised = start->position + up * lift;
            return world_.trace(raised, raised + outward * 20, body_shape(crouching_height))
                .is_clear();
        };
        const Footing from{polygon, start->position};
        const bool can_walk = is_free(step_height) || is_free(1);
        if (can_walk) {
            try_leap(from, *start, {outward * walking_speed});
            try_leap(from, *start, {outward * running_speed});
        }
        if (!start->swimming && (can_walk || is_free(44) || is_free(62))) {
            constexpr double sprint = 320;
            try_leap(from, *start, {outward * 120 + up * jump_speed});
            try_leap(from, *start, {outward * 220 + up * jump_speed});
            try_leap(from, *start,
                     {outward * sprint + up * jump_speed, run_up_from(start->position, outward)});
        }
    }

    void try_edge(Polygon polygon, const Floor::Edge& edge) {
        constexpr double between_tries = 64;
        const Vector along = edge.to - edge.from;
        const Vector outward = normal_to(along, up);
        // An odd number, since a doorway may let a body through only in its middle.
        const int tries = (static_cast<int>(length(along) / between_tries) + 1) | 1;
        for (int index = 0; index < tries; ++index) {
            try_leaving(polygon, edge.from + along * ((index + 0.5) / tries) - outward * 2,
                        outward);
        }
        for (const Carrier& carrier : map_.carriers) {
            const Vector nearest = edge.nearest_to(carrier.box.centre());
            const Vector way = unit(level(carrier.box.centre() - nearest));
            if (dot(way, outward) > 0 && within(nearest, carrier.box.nearest_to(nearest), 96)) {
                try_leaving(polygon, nearest - outward * 2, way);
            }
        }
    }

    [[nodiscard]] bool has_door_near(Polygon polygon) const {
        constexpr Vector reach{256, 256, 256};
        Box area;
        for (const Floor::Edge& edge : floor_[polygon].edges) {
            area.add(edge.from);
        }
        return std::ranges::any_of(map_.machines, [&](const Machine& machine) {
            return opened_state(machine) && machine.bounds.meets(area.grown(reach));
        });
    }

    void try_edges(Polygon polygon, bool opened) {
        arrange_machines(opened, polygon);
        for (const Floor::Edge& edge : floor_[polygon].edges) {
            // Where a machine is the floor, there is a hole at other times.
            if (edge.beyond == 0 || std::ranges::any_of(gates_[edge.beyond], [&](const Gate& gate) {
                    return gate.bears && !gate.is_open(world_);
                })) {
                try_edge(polygon, edge);
            }
        }
    }

    void explore(Polygon polygon) {
        if (polygon >= floor_.end()) {
            for (const bool opened : {false, true}) {
                arrange_machines(opened, polygon);
                link_carrier(map_.carriers[polygon - floor_.end()]);
            }
            return;
        }
        for (const Floor::Edge& edge : floor_[polygon].edges) {
            joined_.insert(edge.beyond);
        }
        for (const Gate& gate : gates_[polygon]) {
            if (gate.bears) {
                link_rides(polygon, gate);
            }
        }
        try_edges(polygon, /*opened=*/false);
        if (has_door_near(polygon)) {
            try_edges(polygon, /*opened=*/true);
        }
    }

    const Map& map_;
    const Solids& solids_;
    const Floor& floor_;
    const std::vector<std::vector<Gate>>& gates_;
    MapWorld world_;
    Trials trials_{world_, floor_};
    std::vector<Link> links_;
    std::set<Polygon> joined_; ///< All that the polygon in hand leads to so far.
};

} // namespace

std::vector<Link> find_links(const Solids& solids, const Floor& floor,
                             const std::vector<std::vector<Gate>>& gates,
                             const Progress& progress) {
    return LinkFinder{solids, floor, gates}.find(progress);
}

} // namespace troupe::navigation

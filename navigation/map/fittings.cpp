#include "navigation/map/fittings.hpp"

#include "navigation/map/trains.hpp"

#include <iterator>

namespace troupe::navigation {
namespace {

/// The game gives every one the same box, whatever its model, and nothing breaks it.
Brush brush_of_prop(Vector origin) {
    constexpr double half_size = 16;
    std::vector<Plane> planes;
    for (const Vector axis : {Vector{1, 0, 0}, Vector{0, 1, 0}, up}) {
        planes.push_back({axis, half_size + dot(axis, origin)});
        planes.push_back({axis * -1, half_size - dot(axis, origin)});
    }
    return brush_within(std::move(planes));
}

class FittingReader {
public:
    FittingReader(const Contents& contents, const Movers& movers, const Wiring& wiring,
                  Effort& effort, Map& map)
        : contents_{contents}, rules_{contents.rules()}, movers_{movers}, wiring_{wiring},
          effort_{effort}, map_{map} {}

    void add_fixed(Matter matter) {
        add_liquids(matter);
        std::ranges::move(matter.solids, std::back_inserter(map_.solids));
    }

    void read(std::size_t index) {
        constexpr unsigned is_solid = 1;
        const Entity& entity = contents_[index];
        const std::string_view kind = entity.kind();
        if (kind == "misc_model_breakable" && entity.has_flag(is_solid)) {
            map_.solids.push_back(brush_of_prop(entity.origin()));
        } else if (entity.model == 0) {
            return;
        } else if (kind == "misc_bsp") {
            add_fixed(index, entity.origin(), {0, entity.angles().y, 0});
        } else if (kind == "func_static" || kind == "func_button") {
            const bool is_turned = rules_.is_jedi() && kind == "func_static";
            add_fixed(index, entity.origin(), is_turned ? entity.angles() : Vector{});
        } else if (kind == "func_door" || kind == "func_plat") {
            add_mover(index);
        } else if (kind == "func_train") {
            add_train(index);
        } else if (kind == "func_bobbing") {
            add_on_track(index, track_of_bobbing(entity), Machine::Pace::swinging, true);
        } else if (kind == "func_wall" || kind == "func_usable") {
            add_wall(index);
        } else if (kind == "func_breakable" || kind == "func_glass") {
            add_machine(index, wired(index, Machine::Kind::breakable), entity.origin());
        } else if (kind == "func_rotating") {
            add_rotating(index);
        } else if (kind == "func_pendulum") {
            add_swept(index, entity.angles(), {0, 0, entity.number("speed").value_or(30)});
        }
    }

private:
    void add_liquids(const Matter& matter) {
        std::ranges::copy(matter.hazards, std::back_inserter(map_.hazards));
        std::ranges::copy(matter.waters, std::back_inserter(map_.waters));
        std::ranges::copy(matter.pits, std::back_inserter(map_.pits));
    }

    void add_fixed(std::size_t index, Vector origin, Vector angles = {}) {
        add_fixed(contents_.matter_of(index, Transform{origin, angles}));
    }

    [[nodiscard]] Machine::Pace usual_pace(const Entity& entity) const {
        return rules_.is_jedi() && entity.number_or("linear", 0) == 0 ? Machine::Pace::slowing
                                                                      : Machine::Pace::steady;
    }

    [[nodiscard]] Machine wired(std::size_t index, Machine::Kind kind) const {
        return wired(index, kind, wiring_.causes_of(index));
    }

    [[nodiscard]] Machine wired(std::size_t index, Machine::Kind kind, const Causes& causes) const {
        Machine machine;
        machine.kind = kind;
        machine.model = contents_[index].model;
        machine.name = wiring_.name_of(index);
        for (const Causes::Source& source : causes.sources) {
            machine.switches.push_back(source.control);
        }
        machine.period = causes.period;
        machine.is_automatic = causes.period > 0;
        return machine;
    }

    /// One with nothing solid, such as a moving light, is no machine.
    void add_machine(std::size_t index, Machine machine, Vector origin) {
        Matter matter = contents_.matter_of(index, Transform{origin});
        if (!machine.starts_absent) {
            add_liquids(matter);
        }
        machine.solids = std::move(matter.solids);
        machine.middle = contents_[index].bounds.centre() - contents_[index].origin() + origin;
        for (const Brush& brush : machine.solids) {
            machine.bounds.add(brush.bounds);
        }
        if (!machine.solids.empty()) {
            map_.machines.push_back(std::move(machine));
        }
    }

    void add_mover(std::size_t index) {
        const Entity& entity = contents_[index];
        const Mover& mover = movers_.at(index);
        const Causes causes = wiring_.causes_of(index);
        const bool is_locked = mover.is_locked && !causes.at_start;
        if (causes.at_start && !mover.is_locked && !mover.toggles && std::isinf(mover.wait)) {
            add_fixed(index, mover.origin + mover.way);
            return;
        }
        Machine machine =
            wired(index, entity.kind() == "func_plat" ? Machine::Kind::plat : Machine::Kind::door,
                  causes);
        machine.stops.push_back(mover.way);
        machine.speed = mover.speed;
        machine.wait = mover.wait;
        machine.pace = usual_pace(entity);
        machine.sensor = mover.sensor;
        machine.toggles = mover.toggles;
        machine.needs_unlocking = is_locked;
        machine.is_automatic = machine.is_automatic || (!mover.sensor.empty() && !is_locked);
        if (mover.leader != index) {
            machine.leader_travel = movers_.at(mover.leader).travel();
        }
        if (rules_.is_jedi() && !is_locked) {
            for (Switch& control : machine.switches) {
                control.delay += std::max(contents_[mover.leader].number_or("delay", 0), 0.0);
            }
        }
        add_machine(index, std::move(machine), mover.origin);
    }

    void add_train(std::size_t index) {
        constexpr unsigned starts_on = 1;
        const Entity& entity = contents_[index];
        if (!entity.values.contains("target")) {
            return;
        }
        const Causes causes = wiring_.causes_of(index);
        const bool runs = !rules_.is_jedi() || !entity.values.contains("targetname") ||
                          entity.has_flag(starts_on) || causes.at_start || causes.period > 0;
        const Track track = track_of_train(entity, contents_, wiring_, effort_);
        if (!runs && (causes.sources.empty() || track.stops.size() == 1)) {
            add_fixed(index, entity.origin());
        } else {
            add_on_track(index, track, usual_pace(entity), runs);
        }
    }

    void add_on_track(std::size_t index, const Track& track, Machine::Pace pace, bool runs) {
        double way = 0;
        double seconds = 0;
        Machine machine =
            wired(index, Machine::Kind::train, runs ? Causes{} : wiring_.causes_of(index));
        machine.stops.clear();
        machine.wait = HUGE_VAL;
        for (std::size_t stop = 0; stop < track.legs.size(); ++stop) {
            machine.stops.push_back(track.stops[stop] - track.stops.front());
            machine.wait = std::min(machine.wait, track.legs[stop].wait);
            way += length(track.stops[(stop + 1) % track.stops.size()] - track.stops[stop]);
            seconds += track.legs[stop].travel;
        }
        if (seconds == 0) {
            add_fixed(index, track.stops.front());
            return;
        }
        machine.speed = way / seconds;
        machine.legs = track.legs;
        machine.head_start = track.head_start;
        machine.pace = pace;
        machine.is_automatic = runs;
        add_machine(index, std::move(machine), track.stops.front());
    }

    void add_wall(std::size_t index) {
        constexpr unsigned starts_off = 1;
        constexpr unsigned always_on = 8;
        const Entity& entity = contents_[index];
        // Such a `func_usable` is a button or a screen, which stays as it is when it is used.
        const bool stays = entity.kind() == "func_usable" &&
                           (entity.has_flag(always_on) || entity.number_or("endframe", 0) > 0);
        const Causes causes = wiring_.causes_of(index);
        if (stays || (wiring_.name_of(index).empty() && causes.sources.empty())) {
            if (!entity.has_flag(starts_off)) {
                add_fixed(index, entity.origin());
            }
            return;
        }
        Machine machine = wired(index, Machine::Kind::wall, causes);
        machine.starts_absent = entity.has_flag(starts_off) != causes.at_start;
        machine.toggles = true;
        machine.wait = HUGE_VAL;
        add_machine(index, std::move(machine), entity.origin());
    }

    void add_rotating(std::size_t index) {
        constexpr unsigned rolls = 4;
        constexpr unsigned pitches = 8;
        const Entity& entity = contents_[index];
        Vector axis = entity.has_flag(rolls)     ? Vector{0, 0, 1}
                      : entity.has_flag(pitches) ? Vector{1, 0, 0}
                                                 : Vector{0, 1, 0};
        if (rules_.is_jedi() && entity.values.contains("spinangles")) {
            axis = unit(entity.vector("spinangles"));
        }
        add_swept(index, {}, axis * 180);
    }

    /// What turns may crush a body or drop it between its blades, so all that it sweeps is a
    /// hazard. It goes as far as `swing` to each side of `angles`.
    void add_swept(std::size_t index, Vector angles, Vector swing) {
        constexpr int steps_each_way = 8;
        for (int step = -steps_each_way; step <= steps_each_way; ++step) {
            const Transform transform{contents_[index].origin(),
                                      angles + swing * (1.0 * step / steps_each_way)};
            Box swept;
            for (const Brush& brush : contents_.matter_of(index, transform).solids) {
                swept.add(brush.bounds);
            }
            if (!swept.empty()) {
                map_.hazards.push_back(swept);
            }
        }
    }

    const Contents& contents_;
    const GameRules& rules_;
    const Movers& movers_;
    const Wiring& wiring_;
    Effort& effort_;
    Map& map_;
};

} // namespace

void add_fittings(const Contents& contents, const Movers& movers, const Wiring& wiring,
                  Effort& effort, Map& map) {
    FittingReader reader{contents, movers, wiring, effort, map};
    reader.add_fixed(contents.world());
    for (std::size_t index = 0; index < contents.entities().size(); ++index) {
        reader.read(index);
    }
}

} // namespace troupe::navigation

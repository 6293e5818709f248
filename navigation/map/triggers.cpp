#include "navigation/map/triggers.hpp"

namespace troupe::navigation {
namespace {

/// The velocity whose arc has its top at `top`. The games have none for a top that is no higher.
std::optional<Vector> throw_to(Vector top, Vector from, double pull) {
    if (top.z - from.z < 0.001) {
        return std::nullopt;
    }
    const double seconds = std::sqrt(2 * (top.z - from.z) / pull);
    return level(top - from) * (1 / seconds) + up * (seconds * pull);
}

class TriggerReader {
public:
    TriggerReader(const Contents& contents, const Wiring& wiring, Map& map)
        : contents_{contents}, rules_{contents.rules()}, wiring_{wiring}, map_{map} {}

    void read(std::size_t index) {
        constexpr unsigned spectators_only = 1;
        const Entity& entity = contents_[index];
        const std::string_view kind = entity.kind();
        if (kind.starts_with("trigger_") && (entity.model == 0 || rules_.is_inactive(entity))) {
            return;
        }
        if (kind == "trigger_push") {
            add_carrier(index, push_of_trigger(entity), std::nullopt);
        } else if (kind == "trigger_teleport" && !entity.has_flag(spectators_only)) {
            add_carrier(index, std::nullopt, exit_of(entity));
        } else if (kind == "trigger_hurt" && hurts_from_start(index)) {
            add_hazard(index);
        } else if (kind == "target_push") {
            add_carriers_that_target(index, push_of_target(entity), std::nullopt);
        } else if (kind == "target_teleporter") {
            add_carriers_that_target(index, std::nullopt, exit_of(entity));
        } else if (kind == "target_kill") {
            for (const auto& source : wiring_.causes_of(index, Certainty::maybe).sources) {
                if (is_stepped_into(source)) {
                    add_hazard(source.entity);
                }
            }
        }
    }

private:
    /// Of several, the games pick one by chance.
    [[nodiscard]] const Entity* first_target(const Entity& entity) const {
        const auto targets = wiring_.targets_of(entity);
        return targets.empty() ? nullptr : &contents_[targets.front()];
    }

    [[nodiscard]] bool is_stepped_into(const Causes::Source& source) const {
        return source.control.handling == Handling::touch &&
               contents_[source.entity].kind().starts_with("trigger_");
    }

    [[nodiscard]] bool hurts_from_start(std::size_t index) const {
        constexpr unsigned starts_off = 1;
        constexpr unsigned can_be_switched = 2;
        const Entity& entity = contents_[index];
        const bool is_switched = (!rules_.is_jedi() || entity.has_flag(can_be_switched)) &&
                                 wiring_.causes_of(index).at_start;
        return entity.has_flag(starts_off) == is_switched;
    }

    [[nodiscard]] std::optional<Vector> push_of_trigger(const Entity& pad) const {
        constexpr unsigned starts_off = 2;
        constexpr unsigned linear = 4;
        constexpr unsigned relative = 16;
        constexpr double linear_speed = 1000;
        const Entity* target = first_target(pad);
        if (target == nullptr || rules_.has_jedi_flag(pad, starts_off)) {
            return std::nullopt;
        }
        // With `relative` too it aims from the body, for which the pad's middle stands in.
        if (rules_.has_jedi_flag(pad, linear)) {
            return unit(target->origin() - pad.bounds.centre()) * linear_speed;
        }
        // With that flag alone, the game takes the target's position for a velocity.
        if (rules_.has_jedi_flag(pad, relative)) {
            return target->origin();
        }
        return throw_to(target->origin(), pad.bounds.centre(), map_.gravity);
    }

    [[nodiscard]] std::optional<Vector> push_of_target(const Entity& push) const {
        constexpr unsigned constant = 2;
        const double speed = push.number_or("speed", 1000);
        if (!push.values.contains("target")) {
            return push.direction() * speed;
        }
        const Entity* target = first_target(push);
        if (target == nullptr) {
            return std::nullopt;
        }
        return rules_.has_jedi_flag(push, constant)
                   ? unit(target->origin() - push.origin()) * speed
                   : throw_to(target->origin(), push.origin(), map_.gravity);
    }

    /// The games lift the body by a unit.
    [[nodiscard]] std::optional<Placement> exit_of(const Entity& teleporter) const {
        const Entity* target = first_target(teleporter);
        if (target == nullptr) {
            return std::nullopt;
        }
        return Placement{target->origin() + up, target->angles().y};
    }

    void add_carrier(std::size_t trigger, std::optional<Vector> velocity,
                     std::optional<Placement> exit) {
        if ((velocity || exit) && carrying_.insert(trigger).second) {
            const Entity& entity = contents_[trigger];
            map_.carriers.push_back({entity.model, entity.bounds, velocity.value_or(Vector{}), exit,
                                     contents_.brushes_of(trigger)});
        }
    }

    void add_carriers_that_target(std::size_t index, std::optional<Vector> velocity,
                                  std::optional<Placement> exit) {
        for (const auto& source : wiring_.causes_of(index).sources) {
            const Switch& trigger = source.control;
            // A late push finds the body elsewhere, but a late teleporter has the same exit.
            if (is_stepped_into(source) && !trigger.facing && std::isfinite(trigger.pause) &&
                (exit || trigger.delay == 0)) {
                add_carrier(source.entity, velocity, exit);
            }
        }
    }

    void add_hazard(std::size_t trigger) {
        if (harmful_.insert(trigger).second) {
            std::ranges::transform(contents_.brushes_of(trigger), std::back_inserter(map_.hazards),
                                   &Brush::bounds);
        }
    }

    const Contents& contents_;
    const GameRules& rules_;
    const Wiring& wiring_;
    Map& map_;
    std::set<std::size_t> carrying_;
    std::set<std::size_t> harmful_;
};

} // namespace

void add_triggers(const Contents& contents, const Wiring& wiring, Map& map) {
    TriggerReader reader{contents, wiring, map};
    for (std::size_t index = 0; index < contents.entities().size(); ++index) {
        reader.read(index);
    }
}

} // namespace troupe::navigation

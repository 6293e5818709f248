#include "navigation/map/movers.hpp"

namespace troupe::navigation {
namespace {

namespace door_flag {
constexpr unsigned starts_open = 1;
constexpr unsigned force_activate = 2;
constexpr unsigned toggle = 8;
constexpr unsigned locked = 16;
constexpr unsigned player_use = 64;
} // namespace door_flag

/// The engine spreads a model's bounds by this, and the games measure those.
constexpr Vector model_margin{1, 1, 1};

Vector measured_size(const Entity& entity) {
    return entity.bounds.size() + model_margin * 2;
}

/// Its own length along its direction, less the lip that stays in sight.
Vector slide_of(const Entity& entity, double usual_lip) {
    const Vector along = entity.direction();
    const Vector extent{std::abs(along.x), std::abs(along.y), std::abs(along.z)};
    return along * (dot(extent, measured_size(entity)) - entity.number("lip").value_or(usual_lip));
}

/// Below zero it means for ever, but OpenArena 0.8.8 does not know that and returns at once.
double wait_of(const Entity& entity, double usual, const GameRules& rules) {
    const double wait = entity.number_or("wait", usual);
    return wait < 0 && rules.is_jedi() ? HUGE_VAL : std::max(wait, 0.0);
}

Mover mover_of(const Entity& entity, const GameRules& rules) {
    Mover mover;
    Vector shift;
    if (entity.kind() == "func_plat") {
        // It is drawn at the top, and its own `wait` is ignored.
        mover.way = up * entity.number("height").value_or(measured_size(entity).z -
                                                          entity.number("lip").value_or(8));
        mover.speed = entity.number("speed") ? entity.number_or("speed", 100) : 200;
        mover.wait = 1;
        shift = mover.way * -1;
    } else if (entity.kind() == "func_button") {
        mover.way = slide_of(entity, 4);
        mover.speed = entity.number_or("speed", 40);
        mover.wait = wait_of(entity, 1, rules);
    } else {
        mover.way = slide_of(entity, 8);
        mover.speed = entity.number_or("speed", 400);
        mover.wait = wait_of(entity, 2, rules);
        if (entity.has_flag(door_flag::starts_open)) {
            shift = mover.way;
            mover.way = mover.way * -1;
        }
    }
    // With a speed below zero, the games move it at once.
    mover.speed = mover.speed > 0 ? mover.speed : world_edge;
    mover.origin = entity.origin() + shift;
    mover.box = {entity.bounds.low + shift, entity.bounds.high + shift};
    mover.is_locked = rules.has_jedi_flag(entity, door_flag::locked);
    mover.toggles = rules.has_jedi_flag(entity, door_flag::toggle) && std::isfinite(mover.wait);
    mover.wait = mover.toggles ? HUGE_VAL : mover.wait;
    return mover;
}

/// It reaches out on both sides of the team's thinnest way.
Box door_sensor(const Box& team) {
    constexpr double reach = 120;
    const Vector size = team.size();
    const double thinnest = std::min({size.x, size.y, size.z});
    const Vector across = size.x == thinnest   ? Vector{1, 0, 0}
                          : size.y == thinnest ? Vector{0, 1, 0}
                                               : up;
    return team.grown(across * reach + model_margin * 2);
}

/// Only the middle of a plat calls it, so that a body is well on it when it starts.
Box plat_sensor(const Box& plat) {
    constexpr double rim = 32;
    const Vector half = plat.size() * 0.5;
    Box sensor = plat.grown({-std::min(rim, half.x - 0.5), -std::min(rim, half.y - 0.5), 1});
    sensor.high.z += 8;
    return sensor;
}

Box sensor_of(const Entity& leader, const Mover& mover, const Box& team, const GameRules& rules) {
    const bool is_named = leader.values.contains("targetname");
    if (leader.kind() == "func_button" || rules.is_inactive(leader)) {
        return {};
    }
    if (leader.kind() == "func_plat") {
        return is_named ? Box{} : plat_sensor(mover.box);
    }
    const bool needs_switch =
        is_named || leader.number_or("health", 0) != 0 ||
        rules.has_jedi_flag(leader, door_flag::player_use | door_flag::force_activate);
    return needs_switch && !mover.is_locked ? Box{} : door_sensor(team);
}

} // namespace

Movers movers_of(const Contents& contents) {
    const GameRules& rules = contents.rules();
    Movers movers;
    std::map<std::string, std::size_t> leaders;
    std::map<std::size_t, Box> team_bounds;
    for (std::size_t index = 0; index < contents.entities().size(); ++index) {
        const Entity& entity = contents[index];
        const std::string_view kind = entity.kind();
        if (entity.model == 0 ||
            (kind != "func_door" && kind != "func_plat" && kind != "func_button")) {
            continue;
        }
        Mover& mover = movers[index] = mover_of(entity, rules);
        const std::string team{entity.text("team")};
        mover.leader = team.empty() ? index : leaders.try_emplace(team, index).first->second;
        team_bounds[mover.leader].add(mover.box);
    }
    for (auto& [index, mover] : movers) {
        Mover& leader = movers.at(mover.leader);
        if (index == mover.leader) {
            leader.sensor = sensor_of(contents[index], leader, team_bounds[index], rules);
        }
        mover.wait = leader.wait;
        mover.sensor = leader.sensor;
        mover.is_locked = leader.is_locked;
        mover.toggles = leader.toggles;
    }
    return movers;
}

} // namespace troupe::navigation

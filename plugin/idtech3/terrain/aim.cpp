#include "plugin/idtech3/terrain/aim.hpp"

#include "navigation/map/aim.hpp"

namespace troupe::idtech3 {
namespace {

using navigation::up;

std::optional<Vector> safe_footing_beneath(const Engine& engine, const Terrain& terrain,
                                           Vector point) {
    for (const double lift : navigation::aim_lifts) {
        const Vector start = point + up * (lift - engine.spec().body_lowest.z);
        const Trace fall =
            engine.trace_body(start, start - up * navigation::aim_reach, engine.spec().no_entity);
        if (!fall.start_solid && !fall.at_sky && fall.normal.z >= navigation::least_floor_normal &&
            !terrain.is_hazard(fall.end) && !engine.is_in_pit(fall.end)) {
            return fall.end;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Vector> aimed_footing(const Engine& engine, const Terrain& terrain, Record player) {
    const GameSpec& spec = engine.spec();
    const auto look = [&](Vector from, Vector to) {
        return engine.trace(from, to, {}, {}, spec.no_entity, spec.contents.wall);
    };
    const Vector eye = player.get(spec.player.origin) + up * player.get(spec.player.view_height);
    const Vector view = player.get(spec.player.view_angles);
    const Trace spot = look(eye, navigation::end_of_look(eye, view.y, view.x));
    if (spot.fraction == 1 || spot.fraction == 0 || spot.at_sky) {
        return std::nullopt;
    }
    return navigation::footing_for_aim(
        spot.end, view.y, [&](Vector from, Vector to) { return look(from, to).fraction; },
        [&](Vector point) { return safe_footing_beneath(engine, terrain, point); });
}

} // namespace troupe::idtech3

#include "server_stub/world/aim.hpp"

#include "navigation/level.hpp"
#include "navigation/map/aim.hpp"
#include "navigation/map/sight.hpp"

namespace troupe::server_stub {
namespace {

/// On a map the eyes are where the games put them, a spectator's too.
double eye_height(const Terrain& terrain, Figure figure) {
    constexpr double on_the_plain_floor = 50;
    if (terrain.is_plain()) {
        return figure.flies ? 0 : on_the_plain_floor;
    }
    return terrain.level()->map().body_height - navigation::origin_height - navigation::brow_height;
}

double share_before_ground(const Terrain& terrain, Vector from, Vector to) {
    if (!terrain.is_plain()) {
        return terrain.level()->solids().clear_share(from, to);
    }
    return from.z >= 0 && to.z < 0 ? from.z / (from.z - to.z) : 1;
}

std::optional<Vector> footing_beneath(const Terrain& terrain, Vector point) {
    using navigation::up;
    if (!terrain.walls().leave_room_at(point)) {
        return std::nullopt;
    }
    if (terrain.is_plain()) {
        return level(point);
    }
    const navigation::Solids& solids = terrain.level()->solids();
    const Vector bottom{point.x, point.y, -navigation::world_edge};
    for (const double lift : navigation::aim_lifts) {
        const Vector start = point + up * (lift + navigation::origin_height);
        const navigation::Trace fall = solids.trace(start, bottom, solids.body());
        if (fall.ends_on_floor() && !solids.is_in_hazard(fall.end)) {
            return fall.end;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Vector> aimed_footing(const Terrain& terrain, Figure from, double yaw, double pitch) {
    const auto clear_share = [&](Vector start, Vector end) {
        return std::min(terrain.walls().clear_share(start, end),
                        share_before_ground(terrain, start, end));
    };
    const Vector eye = from.position + navigation::up * eye_height(terrain, from);
    const Vector end = navigation::end_of_look(eye, yaw, pitch);
    const double share = clear_share(eye, end);
    if (share == 1) {
        return std::nullopt;
    }
    // Without the dust of a sine, a look at 45 degrees from 50 up ends 50 away.
    const auto tidy = [](double coordinate) { return std::round(coordinate * 1024) / 1024; };
    const Vector spot = eye + (end - eye) * share;
    return navigation::footing_for_aim(
        {tidy(spot.x), tidy(spot.y), tidy(spot.z)}, yaw, clear_share,
        [&](Vector point) { return footing_beneath(terrain, point); });
}

} // namespace troupe::server_stub

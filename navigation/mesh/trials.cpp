#include "navigation/mesh/trials.hpp"

namespace troupe::navigation {

namespace {

constexpr int most_frames = 160;

/// Whether a body that has walked off its polygon is on another one, further on.
bool has_got_on(const Footing& start, const Footing& end, const Stance& stance,
                const LeapStyle& style, bool has_flown) {
    return end.polygon != start.polygon && dot(end.point - start.point, level(style.push)) > 0 &&
           (has_flown || within(level(end.point), level(stance.position), 4));
}

} // namespace

const Carrier* carrier_of(const Solids& solids, const Stance& stance, Vector before) {
    if (!stance.teleported) {
        const Carrier* touched = solids.carrier_at(stance.position);
        const Carrier* pad = touched != nullptr ? touched : solids.carrier_at(stance.position, 4);
        return stance.launched && pad != nullptr && !pad->exit ? pad : nullptr;
    }
    const Carrier* found = nullptr;
    const auto distance = [&](const Carrier& carrier) {
        return length(carrier.box.nearest_to(before) - before);
    };
    for (const Carrier& carrier : solids.map().carriers) {
        if (carrier.exit && within(carrier.exit->position, stance.position, 32) &&
            (found == nullptr || distance(carrier) < distance(*found))) {
            found = &carrier;
        }
    }
    return found;
}

Polygon Trials::polygon_of(const Carrier& carrier) const {
    return floor_.end() + static_cast<Polygon>(&carrier - world_.solids().map().carriers.data());
}

std::optional<Stance> Trials::stand_near(Vector point) const {
    const Vector position = world_.solids().clear_of_walls(point);
    for (const double lift : {step_height / 2, 2.0, step_height + 8}) {
        const Trace down =
            world_.trace(position + up * lift, position - up * origin_height, world_.body());
        if (!down.starts_inside) {
            return down.ends_on_floor() ? std::optional{stance_at(world_, down.end)} : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Stance> Trials::enter(const Carrier& carrier, Vector position) const {
    const Vector start = carrier.exit ? carrier.exit->position : position;
    const double top = carrier.exit ? start.z + 32 : carrier.box.high.z + origin_height;
    const double rung = std::max(1.0, (top - start.z) / 256);
    for (int rungs = 0; start.z + rungs * rung <= top; ++rungs) {
        const Vector tried = start + up * (rungs * rung);
        if (world_.trace(tried, tried, world_.body()).starts_inside ||
            (!carrier.exit && world_.solids().carrier_at(tried) != &carrier)) {
            continue;
        }
        Stance stance = stance_at(world_, tried);
        stance.launched = !carrier.exit;
        stance.velocity =
            carrier.exit ? heading(carrier.exit->yaw) * out_of_teleporter : carrier.velocity;
        return stance;
    }
    return std::nullopt;
}

const Carrier* Trials::taker_of(const Stance& stance, Vector before, Polygon from) const {
    const Carrier* carrier =
        stance.is_carried() ? carrier_of(world_.solids(), stance, before) : nullptr;
    return carrier != nullptr && polygon_of(*carrier) != from ? carrier : nullptr;
}

bool Trials::is_lost(const Stance& stance) const {
    const Solids& solids = world_.solids();
    // The fastest falls skip thin triggers here, but perhaps not in the game.
    return solids.is_in_hazard(stance.position) ||
           solids.is_in_hazard(stance.position - stance.velocity * (usual_frame / 2)) ||
           (stance.grounded && solids.is_in_pit(stance.position)) ||
           stance.position.z < solids.bounds().low.z;
}

std::optional<Footing> Trials::footing_of(const Stance& stance) const {
    constexpr double deepest_water = 2048;
    const Vector position =
        stance.grounded
            ? stance.position
            : world_.trace(stance.position, stance.position - up * deepest_water, world_.body())
                  .end;
    // The mesh ends short of walls and ledges, where a body can still stand.
    return floor_.footing_near(position, {30, 30, 20});
}

// A runner skims over a gap that a stroller falls into.
bool Trials::has_fall_between(Vector from, Vector to) const {
    constexpr double between_looks = 6;
    if (to.z < from.z - step_height) {
        return true;
    }
    const Vector way = to - from;
    for (int look = 1; look * between_looks < length(way); ++look) {
        const Vector point = from + unit(way) * (look * between_looks);
        if (world_.trace(point, point - up * (2 * step_height), world_.body()).is_clear()) {
            return true;
        }
    }
    return false;
}

std::optional<Trials::Landing> Trials::explore(Stance stance, Polygon from, const LeapStyle& style,
                                               Vector drift) const {
    LeapStyle unsteered = style;
    unsteered.flight = LeapStyle::Flight::coasts;
    const Vector start = stance.position;
    const Leap leap{start, start, unsteered};
    int frames_flown = 0;
    for (int frame = 0; frame < most_frames && !is_lost(stance); ++frame) {
        frames_flown += static_cast<int>(stance.in_flight());
        Stride stride = leap.steer(stance, usual_frame);
        if (dot(stance.velocity, unit(drift)) < running_speed) {
            stride.velocity = stride.velocity + drift * usual_frame;
        }
        const Vector before = stance.position;
        stance = advance(world_, stance, stride, usual_frame);
        if (const Carrier* taker = taker_of(stance, before, from)) {
            return Landing{{polygon_of(*taker), taker->exit ? before : stance.position},
                           frames_flown > 0};
        }
        if (stance.in_flight() && !within(before, stance.position, 0.01)) {
            continue;
        }
        const bool has_leapt = style.push == Vector{} || frames_flown > (style.push.z > 0 ? 0 : 6);
        const auto footing = is_lost(stance) ? std::nullopt : footing_of(stance);
        if (footing &&
            (has_leapt || has_got_on({from, start}, *footing, stance, style, frames_flown > 0))) {
            return Landing{*footing, has_leapt || has_fall_between(start, stance.position)};
        }
        if (has_leapt || within(before, stance.position, 0.5) || frame > 28) {
            break;
        }
    }
    return std::nullopt;
}

bool Trials::can_come_down(const Stance& launched, Polygon pad) const {
    return explore(launched, pad, {}) || std::ranges::any_of(compass, [&](Vector direction) {
               return explore(launched, pad, {}, direction * running_speed).has_value();
           });
}

std::optional<std::vector<Vector>> Trials::rehearse(Stance stance, const Link& link) const {
    Leap leap{link.from.point, link.to.point, link.style};
    std::vector<Vector> passed{stance.position};
    for (int frame = 0; frame < most_frames && !is_lost(stance); ++frame) {
        if (const Leap::Outcome outcome = leap.follow(stance, usual_frame);
            outcome != Leap::Outcome::under_way) {
            const bool landed = outcome == Leap::Outcome::landed && link.to.polygon < floor_.end();
            return landed ? std::optional{passed} : std::nullopt;
        }
        stance = advance(world_, stance, leap.steer(stance, usual_frame), usual_frame);
        if (const Carrier* taker = taker_of(stance, passed.back(), link.from.polygon)) {
            const bool taken = polygon_of(*taker) == link.to.polygon;
            return taken && (taker->exit || can_come_down(stance, link.to.polygon))
                       ? std::optional{passed}
                       : std::nullopt;
        }
        passed.push_back(stance.position);
    }
    return std::nullopt;
}

} // namespace troupe::navigation

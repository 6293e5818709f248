#include "navigation/motion/physics.hpp"

namespace troupe::navigation {

namespace {

/// What is left of a velocity that runs into a surface. It leads away by a hair.
Vector along(Vector velocity, Vector normal) {
    return velocity - normal * (std::min(dot(velocity, normal), 0.0) * 1.001);
}

struct Slide {
    Vector position, velocity;
    bool bumped = false;
};

Slide slide(const World& world, const Box& shape, Slide moving, double seconds) {
    constexpr int most_bumps = 4;
    Vector wall_before;
    for (int bumps = 0; bumps < most_bumps && moving.velocity != Vector{}; ++bumps) {
        const Trace trace =
            world.trace(moving.position, moving.position + moving.velocity * seconds, shape);
        moving.position = trace.end;
        if (trace.fraction == 1 || trace.starts_inside) {
            break;
        }
        moving.bumped = true;
        seconds *= 1 - trace.fraction;
        moving.velocity = along(moving.velocity, trace.normal);
        if (dot(moving.velocity, wall_before) < 0) {
            const Vector crease = normal_to(trace.normal, wall_before);
            moving.velocity = crease * dot(crease, moving.velocity);
        }
        wall_before = trace.normal;
    }
    return moving;
}

Slide slide_or_step(const World& world, const Box& shape, const Slide& start, double seconds) {
    const Slide low = slide(world, shape, start, seconds);
    const Vector step = up * step_height;
    // A body that still rises takes no step, unless it has only just left the floor.
    if (!low.bumped ||
        (low.velocity.z > 0 &&
         !world.trace(start.position, start.position - step, shape).ends_on_floor())) {
        return low;
    }
    const Vector raised = world.trace(start.position, start.position + step, shape).end;
    Slide high = slide(world, shape, {raised, start.velocity}, seconds);
    const Trace down = world.trace(high.position, high.position - (raised - start.position), shape);
    high.position = down.end;
    high.velocity = along(high.velocity, down.normal);
    return high;
}

Trace ground_under(const World& world, const Box& shape, const Stance& stance) {
    constexpr double contact = 0.25;
    constexpr double lift_off = 10;
    const Trace down = world.trace(stance.position, stance.position - up * contact, shape);
    const bool leaves = stance.velocity.z > 0 && dot(stance.velocity, down.normal) > lift_off;
    return leaves ? Trace{} : down;
}

void feel_ground(const World& world, const Box& shape, Stance& stance) {
    const Trace ground = ground_under(world, shape, stance);
    stance.grounded = ground.ends_on_floor();
    stance.machine = stance.grounded ? ground.machine : 0;
    stance.swimming = world.bears_swimmer(stance.position, stance.grounded);
}

Vector velocity_for(const Stride& stride, const Stance& stance, Vector floor, double seconds) {
    constexpr double air_control = 320; // Units a second, each second.
    if (stride.thrown || stance.swimming) {
        return stride.velocity;
    }
    if (!stance.grounded) {
        return stance.velocity +
               at_most(level(stride.velocity - stance.velocity), air_control * seconds);
    }
    const Vector across = level(stride.velocity);
    if (stride.jump) {
        return across + up * jump_speed;
    }
    return unit(across - up * (dot(across, floor) / floor.z)) * length(across);
}

void carry(const Solids& solids, Stance& stance) {
    const Carrier* carrier = solids.carrier_at(stance.position);
    stance.teleported = carrier != nullptr && carrier->exit;
    stance.launched = carrier != nullptr && !carrier->exit;
    if (carrier != nullptr && carrier->exit) {
        stance.position = carrier->exit->position;
        stance.velocity = heading(carrier->exit->yaw) * out_of_teleporter;
    } else if (carrier != nullptr) {
        stance.velocity = carrier->velocity;
    }
}

} // namespace

Stance stance_at(const MapWorld& world, Vector position) {
    Stance stance{.position = position, .gravity = world.solids().map().gravity};
    feel_ground(world, world.body(), stance);
    return stance;
}

Stance advance(const MapWorld& world, Stance stance, const Stride& stride, double seconds) {
    Box shape = stride.crouch ? body_shape(crouching_height) : world.body();
    Trace ground = ground_under(world, shape, stance);
    if (ground.starts_inside) {
        shape = body_shape(crouching_height);
        ground = ground_under(world, shape, stance);
    }
    stance.grounded = ground.ends_on_floor() && !(stride.thrown && stride.velocity.z > 0);
    const bool falls = (!stance.grounded || stride.jump) && (!stance.swimming || stride.thrown);
    // Half of gravity's work comes before the move and half after, which gives the true arc.
    const Vector pull = up * (falls ? stance.gravity * seconds / 2 : 0);
    const Vector velocity = velocity_for(stride, stance, ground.normal, seconds) - pull;
    const Slide moved = slide_or_step(world, shape, {stance.position, velocity}, seconds);
    stance.position = moved.position;
    stance.velocity = moved.velocity - pull;
    carry(world.solids(), stance);
    feel_ground(world, shape, stance);
    return stance;
}

} // namespace troupe::navigation

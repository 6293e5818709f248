#include "navigation/simulation/simulation.hpp"

namespace troupe::navigation {

namespace {

double longitude_of(const Person& person) {
    return person.position.x;
}

} // namespace

Simulation::Simulation(const Level& level)
    : level_{level}, world_{level.solids()}, machines_{level.map()} {
    terrain_.use(&level);
}

Simulation::Body& Simulation::put(int number, Vector position, double yaw) {
    Body& body = bodies_.try_emplace(number, terrain_, number).first->second;
    body.stance = stance_at(world_, terrain_.standing_room_near(position));
    body.is_dead = false;
    body.walker.reset(yaw);
    body.decision = {.yaw = yaw};
    return body;
}

void Simulation::remove_unless(const std::function<bool(int)>& stays) {
    std::erase_if(bodies_, [&](const auto& entry) { return !stays(entry.first); });
}

Simulation::Body* Simulation::find(int number) {
    const auto found = bodies_.find(number);
    return found != bodies_.end() ? &found->second : nullptr;
}

void Simulation::find(const Box& area, std::vector<Person>& found) const {
    for (auto next = std::ranges::lower_bound(crowd_, area.low.x, {}, longitude_of);
         next != crowd_.end() && next->position.x <= area.high.x; ++next) {
        if (area.contains(next->position)) {
            found.push_back(*next);
        }
    }
}

// A machine that runs into a body shoves it, and the game stops one that would crush it.
void Simulation::push_out(Stance& stance) const {
    const Box shape = body_shape(crouching_height);
    if (world_.trace(stance.position, stance.position, shape).machine == 0) {
        return;
    }
    for (const double reach : {4.0, 12.0, 24.0, 48.0}) {
        for (const double lift : {0.0, reach}) {
            for (const Vector direction : compass) {
                const Vector tried = stance.position + direction * (reach - lift) + up * lift;
                if (world_.trace(tried, tried, shape).is_clear() &&
                    level_.solids().trace(stance.position, tried, shape).is_clear()) {
                    stance.position = tried;
                    return;
                }
            }
        }
    }
}

void Simulation::move(Body& body, double seconds) {
    const Stance& stance = body.stance;
    body.decision = body.walker.decide(body.directions, stance, body.posture, seconds);
    const Stride& stride = body.decision.stride;
    const bool rests = stance.grounded && stance.machine == 0 && !stance.is_carried() &&
                       stride.velocity == Vector{} && stance.velocity == Vector{} && !stride.jump &&
                       level_.solids().carrier_at(stance.position) == nullptr;
    if (!rests) {
        body.stance = advance(world_, stance, stride, seconds);
    }
    if (const auto& reach = body.decision.reach) {
        machines_.handle(reach->model, reach->handling);
    }
    machines_.touch(world_.body().moved(stance.position), stance.machine);
    const Solids& solids = level_.solids();
    body.is_dead = stance.position.z < solids.bounds().low.z - 1024;
}

void Simulation::move_machines(double seconds) {
    for (const Person& player : players_) {
        machines_.touch(world_.body().moved(player.position), 0);
    }
    machines_.step(seconds);
    const auto& machines = level_.map().machines;
    for (std::size_t index = 0; index < machines.size(); ++index) {
        const auto before = world_.offset_of(machines[index]);
        const auto after = machines_.offset_of(index);
        if (before == after) {
            continue;
        }
        world_.put(machines[index], after);
        for (auto& [number, body] : bodies_) {
            Stance& stance = body.stance;
            if (before && after && stance.machine == machines[index].model) {
                stance.position =
                    level_.solids()
                        .trace(stance.position, stance.position + *after - *before, world_.body())
                        .end;
            }
            if (after &&
                machines[index].bounds.moved(*after).meets(world_.body().moved(stance.position))) {
                push_out(stance);
            }
        }
    }
}

void Simulation::step(double seconds, Budget budget) {
    const int frames = static_cast<int>(std::ceil(seconds / usual_frame - 1e-9));
    for (int frame = 0; frame < frames; ++frame) {
        terrain_.begin_frame(budget);
        crowd_ = players_;
        for (const auto& [number, body] : bodies_) {
            crowd_.push_back(
                {number, Person::Kind::body, body.stance.position, body.stance.velocity});
        }
        std::ranges::stable_sort(crowd_, {}, longitude_of);
        for (auto& [number, body] : bodies_) {
            if (!body.is_dead) {
                move(body, seconds / frames);
            }
        }
        move_machines(seconds / frames);
    }
}

} // namespace troupe::navigation

#include "tests/support/trial_ground.hpp"

#include "navigation/steering/measure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

namespace troupe::tests {

namespace {

constexpr Vector feet_to_origin{0, 0, navigation::origin_height};

} // namespace

TrialGround::TrialGround(const MapWriter& map)
    : level{navigation::read_map(map.bytes()), TemporaryFolder{}.path(), [](double) {}} {}

TrialGround::Body& TrialGround::put(int number, Vector position) {
    Body& body = simulation.put(number, position + feet_to_origin, 0);
    bodies_.insert(&body);
    return body;
}

void TrialGround::order(Body& body, Vector to) {
    ++body.directions.order;
    body.directions.goal = to + feet_to_origin;
}

TrialGround::Body& TrialGround::send(int number, Vector from, Vector to) {
    Body& body = put(number, from);
    order(body, to);
    return body;
}

void TrialGround::stand_player(Vector position, Vector intent) {
    simulation.set_players(
        {{-1, navigation::Person::Kind::player, position + feet_to_origin, {}, intent}});
}

bool TrialGround::run(double seconds, const std::function<bool()>& is_done) {
    for (const double end = now + seconds; !is_done(); now += frame) {
        if (now >= end) {
            return false;
        }
        simulation.step(frame, budget);
    }
    return true;
}

void TrialGround::wait(double seconds) {
    run(seconds, [] { return false; });
}

bool TrialGround::all_arrive(double seconds) {
    const auto is_there = [](const Body* body) {
        const Vector position = body->stance.position;
        return body->decision.status == Status::standing &&
               within(position, body->directions.goal.value_or(position), 16);
    };
    const bool arrived = run(seconds, [&] { return std::ranges::all_of(bodies_, is_there); });
    for (const Body* body : bodies_) {
        const Vector feet = feet_of(*body);
        CHECK_FALSE(body->is_dead);
        if (!is_there(body)) {
            UNSCOPED_INFO("One is at " << feet.x << ' ' << feet.y << ' ' << feet.z);
        }
    }
    return arrived;
}

std::set<navigation::Move> TrialGround::moves(Vector from, Vector to) const {
    std::set<navigation::Move> moves;
    for (const auto& point :
         navigation::measure::path(simulation.terrain(), from + feet_to_origin, to + feet_to_origin)
             .value_or(navigation::Path{})) {
        moves.insert(point.move);
    }
    return moves;
}

std::string TrialGround::obstacle(Vector from, Vector to) const {
    return navigation::measure::obstacle(simulation.terrain(), from + feet_to_origin,
                                         to + feet_to_origin);
}

Vector feet_of(const TrialGround::Body& body) {
    return body.stance.position - feet_to_origin;
}

} // namespace troupe::tests

#include "navigation/steering/crowd.hpp"

#include "navigation/steering/detour.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace troupe::navigation {

namespace {

constexpr double width = 2 * body_radius;
constexpr double foresight = 64;
constexpr double place_in_queue = width * 1.6;

bool is_player(const Person& person) {
    return person.kind == Person::Kind::player;
}

} // namespace

double Crowd::height() const {
    const Box body = terrain_.world().body();
    return body.high.z - body.low.z;
}

void Crowd::look_around(Vector position) {
    // Three abreast need most of this to fall into line for those who come the other way.
    constexpr double range = 400;
    position_ = position;
    people_.clear();
    terrain_.people().find(Box{position, position}.grown({range, range, height() + 8}), people_);
    std::erase_if(people_, [&](const Person& person) { return person.number == number_; });
}

bool Crowd::overlaps(const Person& person, Vector point) const {
    const Vector offset = person.position - point;
    return box_distance(offset) <= width && std::abs(offset.z) <= height();
}

Vector Crowd::clear_of(bool (*counts)(const Person&), Vector position) {
    look_around(position);
    const auto is_taken = [&](Vector point, bool by_anyone) {
        return std::ranges::any_of(people_, [&](const Person& person) {
            return (by_anyone || counts(person)) && overlaps(person, point);
        });
    };
    if (!is_taken(position, /*by_anyone=*/false)) {
        return position;
    }
    for (const double reach : {16.0, 34.0, 48.0, 68.0, 96.0}) {
        for (const Vector direction : compass) {
            const auto aside = terrain_.walk(position, position + direction * reach);
            if (aside && !is_taken(*aside, /*by_anyone=*/true)) {
                return *aside;
            }
        }
    }
    return position;
}

Vector Crowd::clear_of_players(Vector position) {
    return clear_of(is_player, position);
}

Vector Crowd::clear_of_all_but_bodies(Vector position) {
    return clear_of([](const Person& person) { return person.kind != Person::Kind::body; },
                    position);
}

bool Crowd::overlaps_anyone() const {
    return std::ranges::any_of(people_,
                               [&](const Person& person) { return overlaps(person, position_); });
}

bool Crowd::has_extra_near(Vector point, double reach) const {
    return std::ranges::any_of(people_, [&](const Person& person) {
        return !is_player(person) && box_distance(person.position - point) < reach;
    });
}

bool Crowd::has_player_near(Vector point, double reach) const {
    return std::ranges::any_of(people_, [&](const Person& person) {
        return is_player(person) && box_distance(person.position - point) < reach;
    });
}

// Someone who is already within the margin is met only by coming nearer still.
bool Crowd::meets(const Person& person, Vector move, double margin) const {
    const Vector offset = person.position - position_;
    const double distance = box_distance(offset);
    return distance > width && std::abs(offset.z) < height() &&
           enters_square(move, offset, std::min(width + margin, distance - 0.01));
}

bool Crowd::meets_player(Vector move) const {
    return std::ranges::any_of(
        people_, [&](const Person& person) { return is_player(person) && meets(person, move, 1); });
}

Vector Crowd::push() const {
    constexpr double touch = 6;
    const auto pusher = std::ranges::find_if(people_, [&](const Person& person) {
        return is_player(person) && meets(person, unit(person.intent) * -touch, 1);
    });
    return pusher != people_.end() ? unit(pusher->intent) : Vector{};
}

const Person* Crowd::first_met(Vector velocity, double seconds, bool players_only) const {
    constexpr double elbow_room = 5;
    const Person* met = nullptr;
    const auto rank = [&](const Person* person) {
        return std::pair{!is_player(*person), length(person->position - position_)};
    };
    for (const Person& person : people_) {
        // It is for the one behind to go round, but a player who stands beside it will not.
        const bool ahead = dot(person.position - position_, velocity) > 0 ||
                           (is_player(person) && level(person.velocity) == Vector{});
        if (ahead && (is_player(person) || !players_only) &&
            meets(person, (velocity - level(person.velocity)) * seconds, elbow_room) &&
            (met == nullptr || rank(&person) < rank(met))) {
            met = &person;
        }
    }
    return met;
}

// Of two who are in each other's way at a door, it holds for just one.
bool Crowd::is_ahead_in_queue(const Person& person, Vector wanted) const {
    const Vector intent = unit(terrain_.people().intent_of(person.number));
    if (person.kind != Person::Kind::body || intent == Vector{} ||
        dot(intent, unit(wanted)) < -0.5) {
        return false;
    }
    const double lead = dot(person.position - position_, intent + unit(wanted));
    return std::abs(lead) > 4 ? lead > 0 : person.number < number_;
}

// Those who close in on a doorway from the side are not in each other's straight way until it is
// too late.
const Person* Crowd::next_in_queue(Vector wanted, double left) const {
    constexpr double reach = 2.2 * width;
    const Person* next = nullptr;
    double nearest = std::min(reach, left);
    for (const Person& person : people_) {
        const Vector offset = person.position - position_;
        if (length(offset) < nearest && is_ahead_in_queue(person, wanted) &&
            dot(unit(wanted) - unit(terrain_.people().intent_of(person.number)), offset) > 3) {
            next = &person;
            nearest = length(offset);
        }
    }
    return next;
}

bool Crowd::is_oncoming(const Person& person, Vector wanted) const {
    return person.kind == Person::Kind::body &&
           dot(unit(terrain_.people().intent_of(person.number)), unit(wanted)) < -0.7;
}

// In a corridor nobody has room to go round the others, but all have room to keep to their right.
std::optional<Crowd::Passage> Crowd::keep_right(Vector wanted) const {
    constexpr double lane = width + 3;
    constexpr double widest_corridor = 3.5 * width;
    constexpr double step_aside = 4;
    const Vector forward = unit(wanted);
    const Vector right = cross(forward, up);
    const Person* in_lane = nullptr;
    double room = HUGE_VAL;
    bool has_traffic = false;
    bool is_hemmed_in = false;
    for (const Person& person : people_) {
        const double ahead = dot(person.position - position_, forward);
        const double beside = dot(person.position - position_, right);
        if (std::abs(beside) > widest_corridor || ahead < -lane) {
            continue;
        }
        const bool comes = is_oncoming(person, wanted);
        has_traffic = has_traffic || comes;
        is_hemmed_in = is_hemmed_in || (ahead < lane && beside > 0 && beside < lane + step_aside);
        if ((comes ? beside > -lane : std::abs(beside) < lane) && ahead > 0 && ahead < room) {
            in_lane = &person;
            room = ahead;
        }
    }
    const auto is_free = [&](Vector step) {
        return terrain_.walk(position_, position_ + step).has_value();
    };
    if (!has_traffic || is_free(right * widest_corridor) || is_free(right * -widest_corridor)) {
        return std::nullopt;
    }
    const bool has_wall = !is_free(right * step_aside);
    const double speed = length(wanted);
    // One on the outside drops behind its neighbour, and then falls in.
    const double pace =
        is_hemmed_in && !has_wall ? 0 : std::clamp((room - lane - 4) * 3, 0.0, speed);
    return Passage{forward * pace +
                       right * (is_hemmed_in || has_wall ? 0 : std::min(speed, walking_speed) / 2),
                   in_lane != nullptr ? std::optional{*in_lane} : std::nullopt};
}

Crowd::Passage Crowd::find_passage(Vector wanted, double left, bool players_only) {
    const double seconds = std::min(foresight, left) / std::max(length(wanted), 1.0);
    const Person* met = first_met(wanted, seconds, players_only);
    if (!players_only && left > foresight && (met == nullptr || !is_player(*met))) {
        if (const auto passage = keep_right(wanted)) {
            return *passage;
        }
    }
    if (const Person* ahead = players_only ? nullptr : next_in_queue(wanted, left)) {
        const double room = length(level(ahead->position - position_)) - place_in_queue;
        return {at_most(wanted, std::max(0.0, room * 8)), *ahead, true};
    }
    if (met == nullptr) {
        return {wanted};
    }
    const bool on_the_goal = box_distance(met->position - position_ - unit(wanted) * left) < width;
    return on_the_goal ? Passage{wanted, *met} : step_round(*met, wanted, seconds, players_only);
}

Crowd::Passage Crowd::step_round(const Person& met, Vector wanted, double seconds,
                                 bool players_only) {
    constexpr double room_needed = 23;
    const double speed = length(wanted);
    const Vector offset = met.position - position_;
    Passage passage{wanted, met};
    const bool can_queue = is_ahead_in_queue(met, wanted);
    const bool comes = is_oncoming(met, wanted);
    if (comes) {
        // Both choose the same side: their right, unless they are already to the left.
        side_ = cross(unit(wanted), offset).z < -4 ? 1 : -1;
    }
    // People are upright boxes, so the last way out between a player and a wall lies along an axis.
    const double to_axis = -std::remainder(yaw_of(wanted), 90.0) * side_;
    const double to_other_axis = to_axis - std::copysign(90.0, to_axis);
    // Half of these are to the side that it did not take last, which has to be clearly better.
    const std::array turns{15.0,  30.0,  45.0,  -15.0, 60.0,  -30.0,  75.0,    90.0,
                           -45.0, -60.0, 110.0, -75.0, -90.0, -110.0, to_axis, to_other_axis};
    for (const double turn : std::span{turns}.first(turns.size() - (is_player(met) ? 0 : 2))) {
        const Vector direction = heading(yaw_of(wanted) + turn * side_);
        // Overtaking is one thing, and elbowing another.
        if ((can_queue && std::abs(turn) > 45) || (comes && turn < 0) ||
            first_met(direction * speed, seconds, players_only) != nullptr) {
            continue;
        }
        // A step aside must leave a way onward, or it ends at the wall beside a doorway.
        const auto aside = terrain_.walk(position_, position_ + direction * room_needed);
        if (aside &&
            terrain_.walk(*aside, *aside + unit(wanted) * (can_queue ? foresight : room_needed))) {
            side_ = turn < 0 ? -side_ : side_;
            passage.velocity = direction * speed;
            return passage;
        }
    }
    if (can_queue) {
        passage.queues = true;
        passage.velocity =
            at_most(wanted, std::max(0.0, (box_distance(offset) - place_in_queue) * 8));
    }
    return passage;
}

} // namespace troupe::navigation

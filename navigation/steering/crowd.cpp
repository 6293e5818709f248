#include "plugin/idtech3/motion/crowd.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

/// The distance that counts between upright boxes.
double box_distance(Vector offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

/// Whether a move from the origin enters the square around `centre`.
bool enters_square(Vector move, Vector centre, double half) {
    double enter = 0;
    double leave = 1;
    for (const auto& [step, middle] : {std::pair{move.x, centre.x}, std::pair{move.y, centre.y}}) {
        if (std::abs(step) < 0.001) {
            if (std::abs(middle) >= half) {
                return false;
            }
            continue;
        }
        const double first = (middle - half) / step;
        const double second = (middle + half) / step;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return enter < leave;
}

} // namespace

Vector Crowd::size() const {
    return game_.spec().body_highest - game_.spec().body_lowest;
}

void Crowd::look_around(Vector position) {
    constexpr double range = 160;
    const GameSpec& spec = game_.spec();
    position_ = position;
    neighbours_.clear();
    for (const int number : game_.figures()) {
        const Record entity = game_.entity(number);
        const Vector offset = entity.get(spec.physics.position) - position;
        if (box_distance(offset) > range || std::abs(offset.z) > size().z + 8 ||
            number == number_ || !game_.is_figure(number)) {
            continue;
        }
        const int flags = entity.get(spec.entity.server_flags);
        const bool is_body = game_.is_body(number);
        if (is_body ? (flags & spec.entity.hidden_flag) == 0
                    : (entity.get(spec.entity.contents) & spec.contents.body) != 0) {
            neighbours_.push_back(
                {offset, level(game_.player(number).get(spec.player.velocity)),
                 number < spec.slots && !is_body && (flags & spec.entity.bot_flag) == 0, !is_body});
        }
    }
}

bool Crowd::overlaps(const Neighbour& neighbour, Vector point) const {
    const Vector offset = neighbour.offset - (point - position_);
    return box_distance(offset) <= size().x && std::abs(offset.z) <= size().z;
}

Vector Crowd::clear_of(bool Neighbour::*kind, Vector position) {
    look_around(position);
    const auto is_taken = [&](Vector point, bool by_kind) {
        return std::ranges::any_of(neighbours_, [&](const Neighbour& neighbour) {
            return (neighbour.*kind || !by_kind) && overlaps(neighbour, point);
        });
    };
    if (!is_taken(position, /*by_kind=*/true)) {
        return position;
    }
    for (const double reach : {16.0, 34.0, 48.0, 68.0, 96.0}) {
        for (const Vector direction : std::span{compass}.subspan(1)) {
            const auto aside = terrain_.walk(position, position + direction * reach);
            if (aside && !is_taken(*aside, /*by_kind=*/false)) {
                return *aside;
            }
        }
    }
    return position;
}

bool Crowd::overlaps_anyone() const {
    return std::ranges::any_of(
        neighbours_, [&](const Neighbour& neighbour) { return overlaps(neighbour, position_); });
}

bool Crowd::has_extra_near(Vector point, double reach) const {
    return std::ranges::any_of(neighbours_, [&](const Neighbour& neighbour) {
        return !neighbour.is_player && box_distance(position_ + neighbour.offset - point) < reach;
    });
}

// Someone who is already within the margin is met only by coming nearer still.
bool Crowd::meets(const Neighbour& neighbour, Vector move, double margin) const {
    const double distance = box_distance(neighbour.offset);
    return distance > size().x && std::abs(neighbour.offset.z) < size().z &&
           enters_square(move, neighbour.offset, std::min(size().x + margin, distance - 0.01));
}

bool Crowd::meets_player(Vector move) const {
    return std::ranges::any_of(neighbours_, [&](const Neighbour& neighbour) {
        return neighbour.is_player && meets(neighbour, move, 1);
    });
}

const Crowd::Neighbour* Crowd::first_met(Vector velocity, double seconds, bool players_only) const {
    constexpr double elbow_room = 5;
    const Neighbour* met = nullptr;
    for (const Neighbour& neighbour : neighbours_) {
        // It is for the one behind to go round.
        const bool ahead = dot(neighbour.offset, velocity) > 0;
        if (ahead && (neighbour.is_player || (!players_only && met == nullptr)) &&
            meets(neighbour, (velocity - neighbour.velocity) * seconds, elbow_room)) {
            met = &neighbour;
        }
    }
    return met;
}

Crowd::Passage Crowd::find_passage(Vector wanted, double left, bool players_only) {
    constexpr double foresight = 64;
    constexpr double room_needed = 23;
    const double speed = length(wanted);
    const double seconds = std::min(foresight, left) / std::max(speed, 1.0);
    const Neighbour* met = first_met(wanted, seconds, players_only);
    if (met == nullptr) {
        return {wanted};
    }
    Passage passage{wanted, true, met->is_player};
    const bool on_the_goal = box_distance(met->offset - unit(wanted) * left) < size().x;
    if (on_the_goal) {
        return passage;
    }
    // Half of these are to the side that it did not take last, which has to be clearly better.
    for (const double turn : {15.0, 30.0, 45.0, -15.0, 60.0, -30.0, 75.0, 90.0, -45.0, -60.0, 110.0,
                              -75.0, -90.0, -110.0}) {
        const Vector direction = heading(yaw_of(wanted) + turn * side_);
        if (first_met(direction * speed, seconds, players_only) != nullptr) {
            continue;
        }
        // A step aside must leave a way onward, or it ends at the wall beside a doorway.
        const auto aside = terrain_.walk(position_, position_ + direction * room_needed);
        if (aside && terrain_.walk(*aside, *aside + unit(wanted) * room_needed)) {
            side_ = turn < 0 ? -side_ : side_;
            passage.velocity = direction * speed;
            break;
        }
    }
    return passage;
}

} // namespace troupe::idtech3

#include "plugin/idtech3/motion/journey.hpp"

#include <algorithm>
#include <limits>

namespace troupe::idtech3 {
namespace {

constexpr float closed = std::numeric_limits<float>::infinity();
constexpr float on_the_mark = 16;

/// Places from which a body can touch `box`.
std::vector<Vector> places_beside(const Box& box, const Terrain& terrain) {
    constexpr float arm = 18;
    const Vector centre = box.centre();
    const Vector half = (box.highest - box.lowest) * 0.5F;
    std::vector<Vector> places;
    for (const Vector offset :
         {Vector{0, 0, half.z + 24}, Vector{0, 0, 24 - half.z}, Vector{half.x + arm, 0, 0},
          Vector{-half.x - arm, 0, 0}, Vector{0, half.y + arm, 0}, Vector{0, -half.y - arm, 0}}) {
        if (const auto footing = terrain.footing_near(centre + offset)) {
            places.push_back(*footing);
        }
    }
    return places;
}

} // namespace

float Journey::left(Vector position) const {
    if (follower_) {
        return follower_->left(position) + left_beyond_;
    }
    return std::max(last_left_, length(goal_ - position));
}

void Journey::pass_by(Vector position, float reach) {
    if (follower_ && length(follower_->next().position - position) < reach) {
        follower_->pass_by();
    }
}

void Journey::follow(Path path, float left_beyond) {
    best_left_ = path_length(path) + left_beyond;
    follower_.emplace(terrain_, std::move(path));
    left_beyond_ = left_beyond;
    stuck_on_map_for_ = 0;
}

void Journey::plan(const Stance& stance, float seconds) {
    // The bot library never gets ready if it refuses the map's file.
    constexpr float longest_wait = 3;
    constexpr float between_plans = 0.5F;
    waited_for_ += seconds;
    if ((!terrain_.load() && waited_for_ < longest_wait) || stance.in_flight() || until_plan_ > 0) {
        return;
    }
    switch_.reset();
    const auto footing = terrain_.footing_near(goal_);
    auto path = footing ? terrain_.find_path(stance.position, *footing, penalties_) : std::nullopt;
    if (path) {
        follow(std::move(*path), 0);
    } else {
        until_plan_ = between_plans;
    }
    // A platform may yet carry the body to where there is a way.
    const bool carried = terrain_.machinery().model_of(stance.ground_entity) != 0;
    no_path_ = !follower_ && (!footing || !carried || waited_for_ > longest_wait);
}

void Journey::note_progress(Vector position, float seconds) {
    constexpr float progress = 1;
    last_left_ = left(position);
    stuck_for_ += seconds;
    if (last_left_ < best_left_ - progress) {
        best_left_ = last_left_;
        stuck_for_ = 0;
        stuck_on_map_for_ = 0;
    }
}

float Journey::patience() const {
    switch (follower_ ? follower_->next().travel : Travel::walk) {
    case Travel::ride:
        return 6;
    case Travel::swim:
    case Travel::climb_out:
        return 1.5F;
    default:
        return 0.6F;
    }
}

void Journey::penalise(float units) {
    if (follower_ && follower_->next().link >= 0) {
        penalties_[follower_->next().link] += units;
    }
}

bool Journey::go_to_switch(Vector position, int door) {
    std::optional<Path> best;
    for (const Box& box : terrain_.machinery().switches_of(door)) {
        for (const Vector place : places_beside(box, terrain_)) {
            auto path = terrain_.find_path(position, place, penalties_);
            if (path && (!best || path_length(*path) < path_length(*best))) {
                best = std::move(path);
                switch_ = box.centre();
            }
        }
    }
    if (best) {
        // The last step leans on the switch.
        const Vector place = best->back().position;
        best->push_back({place + unit(level(switch_.value_or(place) - place)) * 8});
        const float way_back = path_length(*best);
        follow(std::move(*best), way_back + last_left_);
    }
    return best.has_value();
}

Stride Journey::recover(const Stance& stance, Stride stride) {
    constexpr float slowest_door = 2;
    constexpr int most_tries = 2;
    constexpr float detour = 300;
    const Vector ahead = stance.position + unit(level(stride.velocity)) * 16;
    const Machinery& machinery = terrain_.machinery();
    const Trace bump = terrain_.slide(stance.position, ahead);
    const int door = bump.fraction < 1 ? machinery.model_of(bump.entity) : 0;
    if (switch_ && length(level(*switch_ - stance.position)) < 64) {
        follower_.reset();
        return {};
    }
    if (machinery.is_locked(door)) {
        const Penalties before = penalties_;
        penalise(closed);
        if (++tries_by_door_[door] <= most_tries && go_to_switch(stance.position, door)) {
            penalties_ = before;
            return {};
        }
    } else if (door != 0 && stuck_on_map_for_ < slowest_door) {
        return stride;
    } else if (++setbacks_ > 1) {
        penalise(detour * static_cast<float>(setbacks_));
    }
    follower_.reset();
    // What is in the way may be low enough to hop onto.
    const Vector hop{0, 0, 44};
    stride.jump = stance.grounded && bump.fraction < 1 &&
                  terrain_.slide(stance.position + hop, ahead + hop).fraction == 1;
    return stride;
}

Stride Journey::steer(const Stance& stance, float speed, bool hindered, float seconds) {
    const Vector gap = goal_ - stance.position;
    const bool near = length(level(gap)) <= on_the_mark && std::abs(gap.z) <= 48;
    arrived_ = near && (arrived_ || stuck_for_ > patience());
    if (arrived_) {
        follower_.reset();
        return {};
    }
    until_plan_ -= seconds;
    if (!follower_) {
        plan(stance, seconds);
    }
    if (!follower_) {
        return {.velocity = stance.in_flight() ? unit(level(gap)) * speed : Vector{}};
    }
    const Stride stride = follower_->steer(stance, speed, seconds);
    stuck_on_map_for_ = hindered ? 0 : stuck_on_map_for_ + (stance.in_flight() ? 0 : seconds);
    note_progress(stance.position, seconds);
    if (follower_->has_arrived() || follower_->is_lost()) {
        arrived_ = follower_->has_arrived() && !switch_;
        penalise(follower_->is_lost() ? 300 : 0);
        follower_.reset();
        return {};
    }
    return stuck_on_map_for_ > patience() ? recover(stance, stride) : stride;
}

} // namespace troupe::idtech3

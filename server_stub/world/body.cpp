#include "server_stub/world/body.hpp"

#include "navigation/simulation/simulation.hpp"

#include <cstddef>

namespace troupe::server_stub {
namespace {

double units_a_second(const troupe_walk& order) {
    if (order.gait == TROUPE_GAIT_EXACT) {
        return order.speed;
    }
    return order.gait == TROUPE_GAIT_RUN ? navigation::running_speed : navigation::walking_speed;
}

} // namespace

Body::Body(troupe_body_id id, std::uint32_t npc, Vector position, double yaw)
    : id_(id), npc_(npc), position_(position), yaw_(normal_yaw(yaw)) {}

void Body::place(Vector position, double yaw) {
    stop();
    position_ = position;
    face(yaw);
    is_displaced_ = true;
}

void Body::walk(const troupe_walk& order, const Terrain& terrain) {
    if (is_dead() || is_lost()) {
        return;
    }
    order_ = order.order;
    goal_ = from_plugin(order.goal);
    speed_ = units_a_second(order);
    // An older library's walk ends before its flags.
    walk_flags_ = order.size > offsetof(troupe_walk, flags) ? order.flags : 0;
    looks_ahead_ = true;
    find_path(terrain);
}

void Body::stop() {
    progress_.reset();
    if (has_goal()) {
        status_ = TROUPE_BODY_STANDING;
    }
}

void Body::face(double yaw) {
    yaw_ = normal_yaw(yaw);
    looks_ahead_ = false;
}

void Body::push(Vector position, const Terrain& terrain) {
    position_ = terrain.footing(position);
    is_displaced_ = true;
    if (has_goal()) {
        find_path(terrain);
    }
}

void Body::step(std::int64_t milliseconds, const Terrain& terrain) {
    renew_stale_path(terrain);
    if (status_ != TROUPE_BODY_MOVING) {
        return;
    }
    std::optional<double> stride = speed_ * static_cast<double>(milliseconds) / 1000;
    while (stride && !path_.empty()) {
        stride = advance(*stride);
    }
    status_ = path_.empty() ? TROUPE_BODY_STANDING : TROUPE_BODY_MOVING;
}

void Body::direct(navigation::Simulation& simulation, const Terrain& terrain) {
    renew_stale_path(terrain);
    navigation::Simulation::Body* moved = simulation.find(number());
    if (moved == nullptr || is_displaced_) {
        moved = &simulation.put(number(), position_, yaw_);
    }
    moved->posture =
        held_emote_ == "crouch" ? navigation::Posture::crouching : navigation::Posture::upright;
    moved->directions = {.order = order_,
                         .goal =
                             status_ == TROUPE_BODY_MOVING ? std::optional{goal_} : std::nullopt,
                         .speed = speed_,
                         .manner = {.straight = (walk_flags_ & TROUPE_WALK_STRAIGHT) != 0,
                                    .passing = (walk_flags_ & TROUPE_WALK_PASSING) != 0,
                                    .jumps = (walk_flags_ & TROUPE_WALK_JUMP) != 0},
                         .facing = looks_ahead_ ? std::nullopt : std::optional{yaw_}};
}

void Body::follow(navigation::Simulation& simulation) {
    const navigation::Simulation::Body& moved = *simulation.find(number());
    // One that is put somewhere in every frame, as by a possessor, does not fall from there.
    if (!std::exchange(is_displaced_, false) || has_goal()) {
        position_ = moved.stance.position;
    }
    yaw_ = looks_ahead_ ? normal_yaw(moved.decision.yaw) : yaw_;
    if (moved.is_dead) {
        kill();
    } else if (status_ == TROUPE_BODY_MOVING) {
        progress_ = {.order = moved.walker.order(),
                     .status = static_cast<std::uint32_t>(moved.decision.status),
                     .path_left = moved.decision.path_left};
    }
}

std::optional<double> Body::advance(double stride) {
    // What rounding leaves of a walk has no direction worth turning to.
    constexpr double negligible = 1e-6;
    const Vector to = path_.front().to;
    const double left = distance_across(position_, to);
    if (looks_ahead_ && left > negligible) {
        yaw_ = normal_yaw(yaw_of(to - position_));
    }
    if (left <= stride + negligible) {
        position_ = to;
        path_.erase(path_.begin());
        return std::max(stride - left, 0.0);
    }
    const auto part_way = [&](double from, double end) {
        return from + (end - from) / left * stride;
    };
    position_ = {part_way(position_.x, to.x), part_way(position_.y, to.y),
                 takes_height_ ? to.z : part_way(position_.z, to.z)};
    return std::nullopt;
}

troupe_body Body::report() const {
    if (progress_ && status_ == TROUPE_BODY_MOVING) {
        return {id_, progress_->order, progress_->status, to_plugin(position_),
                progress_->path_left};
    }
    return {.id = id_,
            .order = order_,
            .status = status_,
            .position = to_plugin(position_),
            .path_left = status_ == TROUPE_BODY_MOVING ? length_of(position_, path_) : 0};
}

bool Body::has_goal() const {
    return status_ == TROUPE_BODY_MOVING || status_ == TROUPE_BODY_NO_PATH;
}

void Body::renew_stale_path(const Terrain& terrain) {
    if (has_goal() && terrain_revision_ != terrain.revision()) {
        find_path(terrain);
    }
}

void Body::find_path(const Terrain& terrain) {
    const bool jumps = (walk_flags_ & TROUPE_WALK_JUMP) != 0;
    progress_.reset();
    // On a map it finds its own way, and only the script's walls are looked at here.
    const bool goes_straight =
        jumps || (!terrain.is_plain() && terrain.walls().all().empty()) ||
        ((walk_flags_ & TROUPE_WALK_STRAIGHT) != 0 && terrain.trace(position_, goal_) >= 1);
    path_ = goes_straight ? Path{{goal_}} : terrain.find_path(position_, goal_).value_or(Path{});
    takes_height_ = !jumps;
    status_ = path_.empty() ? TROUPE_BODY_NO_PATH : TROUPE_BODY_MOVING;
    terrain_revision_ = terrain.revision();
}

} // namespace troupe::server_stub

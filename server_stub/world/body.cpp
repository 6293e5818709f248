#include "server_stub/world/body.hpp"

namespace troupe::server_stub {
namespace {

double units_a_second(const troupe_walk& order) {
    constexpr double walking = 150;
    constexpr double running = 300;
    if (order.gait == TROUPE_GAIT_EXACT) {
        return order.speed;
    }
    return order.gait == TROUPE_GAIT_RUN ? running : walking;
}

} // namespace

Body::Body(troupe_body_id id, std::uint32_t npc, Vector position, double yaw)
    : id_(id), npc_(npc), position_(position), yaw_(normal_yaw(yaw)) {}

void Body::place(Vector position, double yaw) {
    stop();
    position_ = position;
    face(yaw);
}

void Body::walk(const troupe_walk& order, const Terrain& terrain) {
    if (status_ == TROUPE_BODY_DEAD || is_lost()) {
        return;
    }
    order_ = order.order;
    goal_ = order.goal;
    speed_ = units_a_second(order);
    looks_ahead_ = true;
    find_path(terrain);
}

void Body::stop() {
    if (has_goal()) {
        status_ = TROUPE_BODY_STANDING;
    }
}

void Body::face(double yaw) {
    yaw_ = normal_yaw(yaw);
    looks_ahead_ = false;
}

void Body::push(Vector position, const Terrain& terrain) {
    position_ = position;
    if (has_goal()) {
        find_path(terrain);
    }
}

void Body::step(std::int64_t milliseconds, const Terrain& terrain) {
    if (has_goal() && terrain_revision_ != terrain.revision()) {
        find_path(terrain);
    }
    if (status_ != TROUPE_BODY_MOVING) {
        return;
    }
    const double left = distance_across(position_, goal_);
    const double stride = speed_ * static_cast<double>(milliseconds) / 1000;
    // What rounding leaves of a walk has no direction worth turning to.
    constexpr double negligible = 1e-6;
    if (looks_ahead_ && left > negligible) {
        yaw_ = yaw_towards(position_, goal_);
    }
    if (left <= stride + negligible) {
        position_ = goal_;
        status_ = TROUPE_BODY_STANDING;
        return;
    }
    position_ = {position_.x + (goal_.x - position_.x) / left * stride,
                 position_.y + (goal_.y - position_.y) / left * stride, goal_.z};
}

troupe_body Body::report() const {
    return {.id = id_,
            .order = order_,
            .status = status_,
            .position = position_,
            .path_left = has_goal() ? distance_across(position_, goal_) : 0};
}

bool Body::has_goal() const {
    return status_ == TROUPE_BODY_MOVING || status_ == TROUPE_BODY_NO_PATH;
}

void Body::find_path(const Terrain& terrain) {
    status_ = terrain.has_path(position_, goal_) ? TROUPE_BODY_MOVING : TROUPE_BODY_NO_PATH;
    terrain_revision_ = terrain.revision();
}

} // namespace troupe::server_stub

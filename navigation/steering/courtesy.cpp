#include "navigation/steering/courtesy.hpp"

namespace troupe::navigation {

void Courtesy::forget() {
    way_.clear();
    pushed_for_ = 0;
}

std::vector<Vector> Courtesy::way_aside(Vector position, Vector push) const {
    constexpr double room_to_pass = 2 * body_radius + 3;
    constexpr double step_aside = 44;
    const Vector side = cross(push, up);
    if (terrain_.walk(position, position + side * room_to_pass) ||
        terrain_.walk(position, position - side * room_to_pass)) {
        return {};
    }
    std::vector<Vector> retreat;
    for (const double back : {32.0, 64.0, 96.0, 128.0}) {
        const auto behind = terrain_.walk(position, position + push * back);
        if (!behind) {
            break;
        }
        for (const Vector way : {side, side * -1}) {
            if (const auto aside = terrain_.walk(*behind, *behind + way * step_aside)) {
                return {*behind, *aside};
            }
        }
        retreat = {*behind};
    }
    return retreat;
}

void Courtesy::note_push(const Stance& stance, const Crowd& crowd, double seconds) {
    constexpr double insistence = 0.3;
    constexpr std::size_t longest_way = 32;
    const Vector push = stance.grounded ? crowd.push() : Vector{};
    pushed_for_ = push != Vector{} ? pushed_for_ + seconds : 0;
    if (pushed_for_ > insistence && way_.size() < longest_way) {
        pushed_for_ = 0;
        if (const std::vector<Vector> aside = way_aside(stance.position, push); !aside.empty()) {
            way_.resize(way_.empty() ? 0 : std::max<std::size_t>(next_ + (returning_ ? 1 : 0), 1));
            way_.push_back(stance.position);
            next_ = way_.size();
            way_.insert(way_.end(), aside.begin(), aside.end());
            returning_ = false;
            waited_for_ = 0;
        }
    }
}

std::optional<Stride> Courtesy::steer(const Stance& stance, const Crowd& crowd, bool has_goal,
                                      double seconds) {
    constexpr double elbow_room = 64;
    constexpr double moment = 1;
    constexpr double longest_step = 5;
    note_push(stance, crowd, seconds);
    if (way_.empty()) {
        return std::nullopt;
    }
    waited_for_ += seconds;
    const Vector gap = level(way_[next_] - stance.position);
    if (length(gap) > 1) {
        const Vector velocity = at_most(gap * (1 / seconds), walking_speed);
        const bool is_held_up = crowd.meets_player(velocity * seconds);
        waited_for_ = is_held_up ? 0 : waited_for_;
        if (waited_for_ > longest_step || stance.is_carried()) {
            forget();
        }
        return Stride{is_held_up ? Vector{} : velocity};
    }
    if (returning_ && next_ == 0) {
        forget();
    } else if (returning_ || next_ + 1 < way_.size()) {
        next_ = returning_ ? next_ - 1 : next_ + 1;
        waited_for_ = 0;
    } else if (crowd.has_player_near(way_.front(), elbow_room) ||
               crowd.has_player_near(stance.position, elbow_room / 1.5)) {
        waited_for_ = 0;
    } else if (waited_for_ > moment) {
        returning_ = true;
        way_.resize(has_goal ? 0 : way_.size());
    }
    return Stride{};
}

} // namespace troupe::navigation

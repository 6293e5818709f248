#include "routes/trail.hpp"

#include <algorithm>
#include <ranges>

namespace troupe::routes {

Trail::Trail(const Placement& start, Time now)
    : position_{start.position}, turned_at_{start.position}, yaw_{start.yaw}, last_look_{now},
      steps_{stored(start.position)} {}

void Trail::extend(const Placement& leader, Time now, double reach) {
    constexpr double least_step = 12;
    constexpr double between_steps = 24;
    constexpr double most_steps = 64;
    // Faster than a jump pad throws anyone.
    constexpr double fastest = 1200;
    constexpr double shortest_leap = 128;
    constexpr double turning_back = 135;

    const Vector here = leader.position;
    const Vector before = std::exchange(position_, here);
    const double seconds = std::chrono::duration<double>{now - last_look_}.count();
    last_look_ = now;
    if (length(here - before) > std::max(fastest * seconds, shortest_leap)) {
        leap_ = before + heading(yaw_) * (pace_ * seconds);
        yaw_ = leader.yaw;
        turned_at_ = here;
        pace_ = 0;
        steps_.assign(1, stored(here));
        return;
    }
    pace_ = seconds > 0 ? length(level(here - before)) / seconds : pace_;
    if (length(level(here - turned_at_)) > least_step) {
        const double former = std::exchange(yaw_, yaw_of(here - turned_at_));
        // What it has walked lies ahead of it now.
        if (std::abs(turn_between(former, yaw_)) > turning_back) {
            steps_.assign(1, stored(turned_at_));
        }
        turned_at_ = here;
    }
    const auto kept = static_cast<std::size_t>(std::min(reach / between_steps + 2, most_steps));
    steps_.reserve(kept);
    if (!within(here, steps_.back().value(), between_steps)) {
        if (steps_.size() >= kept) {
            steps_.erase(steps_.begin());
        }
        steps_.push_back(stored(here));
    }
}

std::optional<Vector> Trail::behind(double distance) const {
    Vector from = position_;
    for (const StoredVector step : steps_ | std::views::reverse) {
        const Vector way = step.value() - from;
        if (length(way) >= distance) {
            return from + way * (distance / length(way));
        }
        distance -= length(way);
        from = step.value();
    }
    return std::nullopt;
}

} // namespace troupe::routes

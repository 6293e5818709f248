#include "plugin/idtech3/motion/door_opener.hpp"

#include "plugin/idtech3/terrain/path_finding.hpp"

namespace troupe::idtech3 {
namespace {

constexpr int most_tries = 2;

bool is_better(const std::optional<Path>& path, const std::optional<Path>& best) {
    return path && (!best || path_length(*path) < path_length(*best));
}

} // namespace

std::optional<Path> DoorOpener::path_to_touch(Vector from, const Box& box,
                                              const Penalties& penalties) const {
    constexpr double arm = 18;
    const double legs = -terrain_.spec().body_lowest.z;
    const Vector half = (box.high - box.low) * 0.5;
    std::optional<Path> best;
    // On it, in it, and at each side.
    for (const Vector offset :
         {Vector{0, 0, legs + half.z}, Vector{0, 0, legs - half.z}, Vector{half.x + arm, 0, 0},
          Vector{-half.x - arm, 0, 0}, Vector{0, half.y + arm, 0}, Vector{0, -half.y - arm, 0}}) {
        const auto footing = terrain_.footing_near(box.centre() + offset);
        auto path = footing ? find_path(terrain_, from, *footing, penalties) : std::nullopt;
        if (is_better(path, best)) {
            best = std::move(path);
        }
    }
    if (best) {
        // The last step leans on it.
        const Vector place = best->back().position;
        best->push_back({place + unit(level(box.centre() - place)) * 8});
    }
    return best;
}

std::optional<Path> DoorOpener::path_to_switch(Vector from, int door, const Penalties& penalties) {
    if (sought_) {
        tries_[*sought_] = most_tries;
    }
    sought_.reset();
    std::optional<Path> best;
    for (const auto& [model, box] : terrain_.machinery().switches_of(door)) {
        auto path = tries_[model] < most_tries ? path_to_touch(from, box, penalties) : std::nullopt;
        if (is_better(path, best)) {
            best = std::move(path);
            sought_ = model;
        }
    }
    if (sought_) {
        ++tries_[*sought_];
    }
    return best;
}

} // namespace troupe::idtech3

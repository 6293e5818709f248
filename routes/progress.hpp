#pragma once

#include "routes/observation.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <variant>

namespace troupe::routes {

/// Notices a walker that gets no nearer to its goal.
class StallWatch {
public:
    /// Takes a spell of trying. True when it is time to give up.
    bool gives_up(double reported_path_left, Time elapsed) {
        const auto path_left = static_cast<float>(reported_path_left);
        // A body that was thrown far back is judged from where it landed. Only so often, or one
        // that falls off the same ledge again and again would never stall.
        if (path_left > best_ + setback && setbacks_ < most_setbacks) {
            best_ = path_left;
            ++setbacks_;
        }
        // No processor predicts which walkers have gained, so this has no branch.
        const bool gained = path_left <= best_ - least_gain;
        const std::array<float, 2> bests{best_, path_left};
        best_ = bests[gained ? 1 : 0];
        const auto trying = std::min(trying_ + elapsed.count(), patience.count());
        trying_ = static_cast<std::uint16_t>(trying * static_cast<int>(!gained));
        return trying_ == patience.count();
    }

private:
    static constexpr Time patience{8000};
    static constexpr float least_gain = 16;
    static constexpr float setback = 128;
    static constexpr int most_setbacks = 3;

    float best_ = std::numeric_limits<float>::max();
    std::uint16_t trying_ = 0;
    std::uint8_t setbacks_ = 0;
};

struct Still {};

struct Leg {
    Vector goal;
    StallWatch watch;
};

struct Wait {
    Time until;
};

/// What a frame has to check for an NPC, whatever its activity.
using Motion = std::variant<Still, Leg, Wait>;

/// All that a frame reads of an NPC to which nothing happens. Keep it small.
struct Progress {
    std::uint32_t generation = 0; ///< Odd while the NPC has a body.
    std::uint32_t order = 0;      ///< The serial number of its latest walk.
    Vector position;
    Motion motion;
};

} // namespace troupe::routes

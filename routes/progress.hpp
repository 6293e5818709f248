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
    static constexpr Time patience{8000};

    /// Takes a spell of trying. True when it is time to give up.
    bool gives_up(float path_left, Time elapsed) {
        // A body that was thrown far back is judged from where it landed. Only so often, or one
        // that falls off the same ledge again and again would never stall.
        if (path_left > best_ + setback && setbacks_ < most_setbacks) {
            best_ = path_left;
            ++setbacks_;
        }
        trying_ += elapsed;
        if (path_left <= best_ - least_gain) {
            best_ = path_left;
            trying_ = {};
        }
        return trying_ >= patience;
    }

private:
    static constexpr float least_gain = 16;
    static constexpr float setback = 128;
    static constexpr int most_setbacks = 3;

    float best_ = std::numeric_limits<float>::max();
    int setbacks_ = 0;
    Time trying_{};
};

/// Holds a `Vector` as exactly as the games do, in half the room.
class StoredPosition {
public:
    StoredPosition(Vector exact = {})
        : coordinates_{static_cast<float>(exact.x), static_cast<float>(exact.y),
                       static_cast<float>(exact.z)} {}
    operator Vector() const { return {coordinates_[0], coordinates_[1], coordinates_[2]}; }

private:
    std::array<float, 3> coordinates_;
};

struct Still {};

struct Leg {
    StoredPosition goal;
    std::uint16_t radius = arrival_radius;
    StallWatch watch;
};

struct Wait {
    Time until{};
};

/// What a frame has to check for an NPC, whatever its activity.
using Motion = std::variant<Still, Leg, Wait>;

/// All that a frame reads of an NPC to which nothing happens.
struct Progress {
    std::uint32_t generation = 0; ///< Odd while the NPC has a body.
    std::uint32_t order = 0;      ///< The serial number of its latest walk.
    StoredPosition position;
    Motion motion;

    [[nodiscard]] bool is_of(BodyId body) const {
        return generation == body.generation && generation % 2 == 1;
    }
};

} // namespace troupe::routes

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
        const bool gained = path_left <= best_ - least_gain;
        best_ = gained ? path_left : best_;
        trying_ = gained ? Spell{}
                         : std::chrono::duration_cast<Spell>(std::min(trying_ + elapsed, patience));
        return has_given_up();
    }
    [[nodiscard]] bool has_given_up() const { return trying_ == patience; }

private:
    using Spell = std::chrono::duration<std::int16_t, std::milli>;

    static constexpr float least_gain = 16;
    static constexpr float setback = 128;
    static constexpr int most_setbacks = 3;

    float best_ = std::numeric_limits<float>::max();
    Spell trying_{};
    std::uint8_t setbacks_ = 0;
};

struct Still {};

struct Leg {
    StoredVector goal{};
    std::uint16_t radius = arrival_radius;
    bool lowered = false; ///< The goal is the floor beneath the one that it was given.
    StallWatch watch;
};

struct Wait {
    Time until{};
};

/// What a frame has to check for an NPC, whatever its activity.
using Motion = std::variant<Still, Leg, Wait>;

/// All that a frame reads of an NPC to which nothing happens.
struct Progress {
    std::uint32_t generation = 0;  ///< Odd while the NPC has a body.
    std::uint32_t latest_walk = 0; ///< Its serial number.
    StoredVector position{};
    Motion motion;

    [[nodiscard]] bool is_of(BodyId body) const {
        return generation == body.generation && generation % 2 == 1;
    }
};

} // namespace troupe::routes

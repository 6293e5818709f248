#pragma once

#include "routes/observation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <variant>

namespace troupe::routes {

/// Notices a walker that gets no nearer to its goal.
class StallWatch {
public:
    static constexpr Time patience{8000};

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
        trying_ = static_cast<std::uint16_t>(trying * static_cast<int>(!gained)) & 0x3FFFU;
        return trying_ == patience.count();
    }

private:
    static constexpr float least_gain = 16;
    static constexpr float setback = 128;
    static constexpr int most_setbacks = 3;

    float best_ = std::numeric_limits<float>::max();
    std::uint16_t trying_ : 14 = 0;
    std::uint16_t setbacks_ : 2 = 0;
};

/// A position in half the room. At the edge of the world it is off by a sixteenth of a unit.
class CompactVector {
public:
    CompactVector() = default;
    CompactVector(Vector exact)
        : x_{static_cast<float>(exact.x)}, y_{static_cast<float>(exact.y)},
          z_{static_cast<float>(exact.z)} {}
    operator Vector() const { return {x_, y_, z_}; }

    [[nodiscard]] float level_distance_squared(CompactVector other) const {
        return (x_ - other.x_) * (x_ - other.x_) + (y_ - other.y_) * (y_ - other.y_);
    }

private:
    float x_ = 0;
    float y_ = 0;
    float z_ = 0;
};

struct Still {};

struct Leg {
    CompactVector goal;
    [[no_unique_address]] StallWatch watch;
    std::uint16_t radius = arrival_radius; ///< It fits in the padding of the watch.

    /// So far that no rounding could make it an arrival.
    [[nodiscard]] bool is_far_from(CompactVector position) const {
        const auto reach = static_cast<float>(radius + 1);
        return goal.level_distance_squared(position) > reach * reach;
    }
};

class Wait {
public:
    explicit Wait(Time until) : halves_{std::bit_cast<Halves>(until)} {}
    [[nodiscard]] Time until() const { return std::bit_cast<Time>(halves_); }

private:
    /// A whole `Time` would be aligned to eight bytes, and pad every `Progress` by twelve.
    using Halves = std::array<std::uint32_t, 2>;
    Halves halves_;
};

/// What a frame has to check for an NPC, whatever its activity.
using Motion = std::variant<Still, Leg, Wait>;

/// All that a frame reads of an NPC to which nothing happens. Keep it small: a crowd's
/// frame is quick only while these and the host's reports fit in the processor's cache.
struct Progress {
    std::uint32_t generation = 0; ///< Odd while the NPC has a body.
    std::uint32_t order = 0;      ///< The serial number of its latest walk.
    CompactVector position;
    Motion motion;

    [[nodiscard]] bool is_of(BodyId body) const {
        return generation == body.generation && generation % 2 == 1;
    }
};

} // namespace troupe::routes

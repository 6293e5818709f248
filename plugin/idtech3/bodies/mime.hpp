#pragma once

#include "plugin/idtech3/abi/dialect.hpp"

#include <utility>

namespace troupe::idtech3 {

/// One body's emotes. For a slot, it turns them into buttons, frame by frame.
class Mime {
public:
    struct Pose {
        int button = 0;
        bool crouching = false;
    };

    void play(const Gesture& gesture, bool hold);
    void end_held() { held_ = nullptr; }

    Pose step(int milliseconds);

    [[nodiscard]] const Gesture* held() const { return held_; }
    /// The timed one that was last played, once, for a body that times it by itself.
    const Gesture* take_passing() { return std::exchange(passing_, nullptr); }

private:
    const Gesture* held_ = nullptr;
    const Gesture* passing_ = nullptr;
    int passing_left_ = 0;
    int pressed_button_ = 0;
    int since_press_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/dialect.hpp"

namespace troupe::idtech3 {

/// Turns one body's emotes into buttons, frame by frame.
class Mime {
public:
    struct Pose {
        int button = 0;
        bool crouching = false;
    };

    void play(const Gesture& gesture, bool hold);
    void end_held() { held_ = nullptr; }

    Pose step(int milliseconds);

private:
    const Gesture* held_ = nullptr;
    const Gesture* passing_ = nullptr;
    int passing_left_ = 0;
    int pressed_button_ = 0;
    int since_press_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/abi/game_spec.hpp"

#include <utility>

namespace troupe::idtech3 {

/// One body's emotes. For a slot, it turns them into buttons, frame by frame.
class EmoteState {
public:
    struct Pose {
        int button = 0;
        bool crouching = false;
    };

    void play(const Emote& emote, bool hold);
    void end_held() { held_ = nullptr; }

    Pose step(int milliseconds);

    [[nodiscard]] const Emote* held() const { return held_; }
    /// The timed one that was last played, once, for a body that times it by itself.
    const Emote* take_passing() { return std::exchange(passing_, nullptr); }

private:
    const Emote* held_ = nullptr;
    const Emote* passing_ = nullptr;
    int passing_left_ = 0;
    int pressed_button_ = 0;
    int since_press_ = 0;
};

} // namespace troupe::idtech3

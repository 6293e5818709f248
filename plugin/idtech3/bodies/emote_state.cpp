#include "plugin/idtech3/bodies/emote_state.hpp"

#include <utility>

namespace troupe::idtech3 {

void EmoteState::play(const Emote& emote, bool hold) {
    constexpr int passing_length = 900;
    held_ = hold ? &emote : held_;
    passing_ = hold ? nullptr : &emote;
    passing_left_ = passing_length;
    pressed_button_ = emote.button;
    since_press_ = 0;
}

EmoteState::Pose EmoteState::step(int milliseconds) {
    passing_left_ -= passing_ != nullptr ? milliseconds : 0;
    if (passing_left_ < 0) {
        passing_ = nullptr;
    }
    const bool repeats = held_ != nullptr && held_->repeat_milliseconds > 0;
    since_press_ += repeats ? milliseconds : 0;
    if (repeats && since_press_ >= held_->repeat_milliseconds) {
        pressed_button_ = held_->button;
        since_press_ = 0;
    }
    return {.button = std::exchange(pressed_button_, 0),
            .crouching = (held_ != nullptr && held_->crouches) ||
                         (passing_ != nullptr && passing_->crouches)};
}

} // namespace troupe::idtech3

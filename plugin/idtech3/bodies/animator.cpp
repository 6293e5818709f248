#include "plugin/idtech3/bodies/animator.hpp"

#include "plugin/idtech3/game/game_script.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {

// Only the game knows an animation's number and length, so it is made to begin one for a moment.
std::optional<Animator::Clip> Animator::start(const char* name, bool on_floor) {
    if (name == nullptr) {
        return std::nullopt;
    }
    const NpcSpec::Player& layout = game_.spec().npcs->player;
    const Record state = game_.player(number_);
    const int before = state.get(layout.legs_animation);
    state.set(layout.legs_timer, 0);
    game_script::set(game_, number_, "SET_ANIM_LOWER", name);
    flip_ ^= 1;
    const Clip clip{state.get(layout.legs_animation), state.get(layout.legs_timer), on_floor,
                    flip_};
    state.set(layout.legs_animation, before);
    state.set(layout.legs_timer, 0);
    return clip.milliseconds_left > 0 ? std::optional{clip} : std::nullopt;
}

bool Animator::can_play() {
    return game_.script_buffer() != nullptr &&
           std::ranges::any_of(game_.spec().emotes, [&](const Emote& emote) {
               return start(emote.animation, false).has_value();
           });
}

void Animator::follow(EmoteState& emotes, int milliseconds) {
    // The scene goes on meanwhile.
    constexpr int longest_exit = 2500;
    // What a timed emote does not fill of this, it spends on its last frame.
    constexpr int shortest_timed = 900;
    // A timed emote waits for the end of an exit.
    if (auto& clip = exit_ ? exit_ : passing_; clip) {
        clip->milliseconds_left -= milliseconds;
        clip = clip->milliseconds_left > 0 ? clip : std::nullopt;
    }
    if (const Emote* held = emotes.held(); held != held_) {
        if (pose_ && !exit_) {
            exit_ = start(held_->exit_animation, held_->crouches);
        }
        if (exit_) {
            exit_->milliseconds_left = std::min(exit_->milliseconds_left, longest_exit);
        }
        pose_ = held != nullptr ? start(held->animation, held->crouches) : std::nullopt;
        held_ = held;
    }
    if (const Emote* emote = emotes.take_passing()) {
        passing_ = start(emote->animation, emote->crouches);
        if (passing_) {
            passing_->milliseconds_left = std::max(passing_->milliseconds_left, shortest_timed);
        }
    }
}

void Animator::follow_talk(bool talking, int milliseconds) {
    const bool begins = !std::exchange(was_talking_, talking);
    if (talk_) {
        talk_->milliseconds_left -= milliseconds;
    }
    if (!talking) {
        talk_.reset();
    } else if (begins || (talk_ && talk_->milliseconds_left <= 0)) {
        talk_ = start(game_.spec().talk_animation, false);
    }
}

void Animator::show(bool walking) const {
    const NpcSpec::Entity& layout = game_.spec().npcs->entity;
    const Record entity = game_.entity(number_);
    const std::optional<Clip>& brief = exit_ ? exit_ : passing_;
    const std::optional<Clip>& lasting = pose_ ? pose_ : talk_;
    const std::optional<Clip>& torso = brief ? brief : lasting;
    if (!torso || (walking && torso->on_floor)) {
        return;
    }
    entity.set(layout.torso_animation, torso->animation);
    entity.set(layout.torso_flip, torso->flip);
    if (!walking) {
        const Clip& legs = !exit_ && pose_ && pose_->on_floor ? *pose_ : *torso;
        entity.set(layout.legs_animation, legs.animation);
        entity.set(layout.legs_flip, legs.flip);
    }
}

void Animator::reset() {
    held_ = nullptr;
    pose_ = exit_ = passing_ = talk_ = std::nullopt;
    was_talking_ = false;
}

} // namespace troupe::idtech3

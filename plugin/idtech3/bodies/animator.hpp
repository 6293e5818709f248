#pragma once

#include "plugin/idtech3/bodies/emote_state.hpp"
#include "plugin/idtech3/game/game.hpp"

namespace troupe::idtech3 {

/// Shows one body's emotes, in a game with a script language.
///
/// It changes only what clients are sent. The game goes on animating the body as if it had no
/// emote, and would otherwise make the torso of an unarmed one follow its legs.
class Animator {
public:
    Animator(const Game& game, int number) : game_{game}, number_{number} {}

    /// Whether the game plays any of the emotes' animations for this body.
    bool can_play();

    /// Call it before the body moves.
    void follow(EmoteState& emotes, int milliseconds);
    /// Likewise. The gesture of talking is shown only while no emote is.
    void follow_talk(bool talking, int milliseconds);
    /// Whether it is getting up from the floor, and so cannot walk yet.
    [[nodiscard]] bool is_rising() const { return exit_ && exit_->on_floor; }
    /// Call it after the game's frame. Legs that walk show no emote.
    void show(bool walking) const;
    /// It is to show another body.
    void reset();

private:
    struct Clip {
        int animation = 0;
        int milliseconds_left = 0;
        bool on_floor = false;
        int flip = 0; ///< Clients start the same animation again when this changes.
    };

    /// None if this body's skeleton lacks the animation.
    std::optional<Clip> start(const char* name, bool on_floor);

    const Game& game_;
    int number_;
    const Emote* held_ = nullptr;
    std::optional<Clip> pose_, exit_, passing_, talk_;
    bool was_talking_ = false;
    int flip_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/bodies/abilities.hpp"
#include "plugin/idtech3/bodies/animator.hpp"
#include "plugin/idtech3/bodies/body.hpp"
#include "plugin/idtech3/bodies/hands.hpp"
#include "plugin/idtech3/motion/legs.hpp"

namespace troupe::idtech3 {

/// One frame of the server.
struct Tick {
    int time = 0; ///< At its end.
    int milliseconds = 0;
    int game_time = 0; ///< Of the last frame that the game has run.
};

/// An entity of the game's that Troupe moves, and that shows one body at a time.
class Avatar {
public:
    Avatar(Game& game, Terrain& terrain, int number, const Abilities& abilities);
    Avatar(const Avatar&) = delete;
    Avatar& operator=(const Avatar&) = delete;
    virtual ~Avatar() = default;

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_dead() const;

    /// Null if it shows none, or if the plugin has despawned that.
    [[nodiscard]] Body* body_among(Bodies& bodies) const;
    [[nodiscard]] bool is_unused() const { return !body_; }
    void show(Body& body);
    /// It shows no body any more, and nothing meets it.
    void hide();

    /// Carries out what the plugin wants of the body, and writes its report.
    void carry_out(Body& body, bool vulnerable, Tick tick);
    /// One frame in which it is hidden or its body is gone.
    virtual void idle(Tick tick) = 0;
    /// Call it after the game's own frame, which would undo it.
    void show_emote() const;

protected:
    [[nodiscard]] Game& game() const { return game_; }
    [[nodiscard]] Record entity() const { return game_.entity(number_); }
    [[nodiscard]] Record state() const { return game_.player(number_); }

    /// Under which the game is to run that step.
    [[nodiscard]] static Game::Filter filter_for(const Step& step) {
        return {.of_body = true,
                .ghostly = step.ghostly || step.only_for_show,
                .numb = step.only_for_show};
    }
    /// Call it once the game has brought the entity to life.
    void make_neutral();

private:
    /// Whether the game or the engine has taken it away from Troupe.
    [[nodiscard]] virtual bool is_lost() const = 0;
    /// Has the game run the command.
    virtual void obey(const Step& step, Tick tick) = 0;

    /// What the body's emotes ask of its legs in this frame, and which button.
    std::pair<Posture, int> follow_emotes(EmoteState& emotes, Tick tick);
    void follow_talk(Body& body, Tick tick);
    void shake_off_blows() const;
    void allow_damage(bool allowed) const;
    void place(Vector position, double yaw);

    /// A body that cannot be hurt would lie in a pit, or fall, for ever.
    [[nodiscard]] bool is_beyond_return(const Step& step, int milliseconds);
    void report_death(Body& body) const;

    Game& game_;
    int number_;
    const Terrain& terrain_;
    Legs legs_;
    Mirror mirror_;
    Hands hands_{game_, number_};
    std::optional<troupe_body_id> body_;
    Abilities abilities_;
    std::optional<Animator> animator_; ///< If the game takes script commands.
    Vector velocity_;                  ///< After its own last move.
    int falling_for_ = 0;
    bool walking_ = false;
    bool has_balloon_ = false;
    bool undying_ = false; ///< Then a health of 1 is its death.
    bool slain_ = false;
};

} // namespace troupe::idtech3

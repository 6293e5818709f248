#pragma once

#include "plugin/idtech3/bodies/body.hpp"
#include "plugin/idtech3/motion/walker.hpp"

namespace troupe::idtech3 {

/// One frame of the server.
struct Tick {
    int time = 0; ///< At its end.
    int milliseconds = 0;
    int game_time = 0; ///< Of the last frame that the game has run.
};

/// An entity of the game's that Troupe moves, and that shows one body at a time.
class Puppet {
public:
    Puppet(Game& game, Terrain& terrain, int number)
        : game_{game}, number_{number}, walker_{game, terrain, number} {}
    Puppet(const Puppet&) = delete;
    Puppet& operator=(const Puppet&) = delete;
    virtual ~Puppet() = default;

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_dead() const;

    /// Null if it shows none, or if the plugin has despawned that.
    [[nodiscard]] Body* body_among(Bodies& bodies) const;
    [[nodiscard]] bool is_unused() const { return !body_; }
    void show(Body& body);
    /// It shows no body any more, and nothing meets it.
    void hide();

    /// Carries out what the plugin wants of the body, and writes its report.
    void perform(Body& body, bool vulnerable, Tick tick);
    /// One frame in which it is hidden or its body is gone.
    virtual void idle(Tick tick) = 0;

protected:
    [[nodiscard]] Game& game() const { return game_; }
    [[nodiscard]] Record entity() const { return game_.entity(number_); }
    [[nodiscard]] Record state() const { return game_.player(number_); }

    /// Call it while the entity has the health that it began with.
    void find_damage_switch();

private:
    /// Whether the game or the engine has taken it away from Troupe.
    [[nodiscard]] virtual bool is_lost() const = 0;
    /// What the body's emotes ask of its legs in this frame.
    virtual Posture prepare(Mime& mime, Tick tick) = 0;
    /// Has the game run the command.
    virtual void obey(const Step& step, Tick tick) = 0;

    void place(Vector position, float yaw);
    [[nodiscard]] Vector standing_room_near(Vector position) const;
    /// A body that cannot be hurt would lie in a pit, or fall, for ever.
    [[nodiscard]] bool is_beyond_return(const Step& step, int milliseconds);
    void report_death(Body& body) const;

    Game& game_;
    int number_;
    Walker walker_;
    std::optional<troupe_body_id> body_;
    /// The entity's `takedamage`, if it was found.
    std::optional<Field<int>> damage_switch_;
    int falling_for_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/bodies/look.hpp"
#include "plugin/idtech3/bodies/mime.hpp"
#include "plugin/idtech3/motion/walker.hpp"

namespace troupe::idtech3 {

/// A client slot that the game takes for a player, and Troupe moves.
class Puppet {
public:
    /// `slot` has been taken from the engine.
    Puppet(Game& game, Terrain& terrain, int slot)
        : game_{game}, slot_{slot}, walker_{game, terrain, slot} {}

    [[nodiscard]] int slot() const { return slot_; }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] Vector position() const;
    [[nodiscard]] std::uint32_t order() const { return walker_.order(); }
    [[nodiscard]] bool is_dead() const;
    [[nodiscard]] bool is_spectator() const;
    /// A body that cannot be hurt would lie in a pit, or fall, for ever.
    [[nodiscard]] bool is_beyond_return(const Step& step) const;
    [[nodiscard]] bool was_dropped() const { return dropped_; }

    /// Enters the game, unannounced. Returns the game's reason if it refuses; then `leave`.
    std::optional<std::string> join(const Look& look);
    /// Frees the slot, unannounced. With `untold`, clients keep the slot's old description.
    void leave(bool untold = false);
    /// The engine is dropping the slot, and the puppet must not touch it again.
    void note_dropped();

    void dress(const Look& look);
    /// Also shows it, if it was hidden.
    void place(Vector position, float yaw);
    void hide();

    /// One frame, up to the server's `time`.
    Step act(const Directions& directions, Mime::Pose pose, bool vulnerable, int time,
             int milliseconds);
    /// One frame of a body that is hidden or gone.
    void idle(int time);

private:
    void prepare_to_leave() const;
    void obey(const UserCommand& command, bool ghostly);
    void follow_fall(int milliseconds);
    void set_bot_flag(bool set) const;
    void find_damage_switch();
    [[nodiscard]] Vector standing_room_near(Vector position) const;

    Game& game_;
    int slot_;
    Walker walker_;
    Look look_;
    bool connected_ = false;
    bool dropped_ = false;
    /// The entity's `takedamage`, if it was found.
    std::optional<Field<int>> damage_switch_;
    int falling_for_ = 0;
    bool has_just_landed_ = false;
};

} // namespace troupe::idtech3

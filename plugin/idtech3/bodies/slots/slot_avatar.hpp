#pragma once

#include "plugin/idtech3/bodies/avatar.hpp"

namespace troupe::idtech3 {

/// A client slot that the game takes for a player. Its number has been taken from the engine.
class SlotAvatar : public Avatar {
public:
    using Avatar::Avatar;

    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] bool is_spectator() const;
    [[nodiscard]] bool was_dropped() const { return dropped_; }

    /// Enters the game, unannounced. Returns the game's reason if it refuses; then `leave`.
    std::optional<std::string> join(const Look& look);
    /// Frees the slot, unannounced. With `untold`, clients keep the slot's old description.
    void leave(bool untold = false);
    /// The engine is dropping the slot, and the avatar must not touch it again.
    void note_dropped();

    /// Whether the game runs a command for it at once. `time` is that of the game's last frame.
    bool takes_keys(int time);

    void dress(const Look& look);
    void idle(Tick tick) override;

private:
    [[nodiscard]] bool is_lost() const override { return dropped_ || is_spectator(); }
    void obey(const Step& step, Tick tick) override;

    /// A spectator is not put into the world.
    [[nodiscard]] bool plays() const;
    void prepare_to_leave() const;
    void set_bot_flag(bool set) const;

    Look look_;
    bool connected_ = false;
    bool dropped_ = false;
};

} // namespace troupe::idtech3

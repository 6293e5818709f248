#pragma once

#include "plugin/idtech3/game/game_data.hpp"
#include "plugin/idtech3/terrain/path.hpp"

#include <optional>

namespace troupe::idtech3 {

/// How a body is at the start of a frame.
struct Stance {
    Vector position, velocity;
    double gravity = 0;
    int ground_entity = 0;
    bool grounded = false;
    bool swimming = false;
    bool launched = false;   ///< It touches a jump pad.
    bool teleported = false; ///< Since the last frame.

    [[nodiscard]] bool in_flight() const { return launched || (!grounded && !swimming); }
};

/// What a body should do in this frame.
struct Stride {
    Vector velocity;
    bool jump = false;
    bool thrown = false; ///< It flies with just that velocity.
    bool crouch = false;
    /// It may be slowed down or turned aside.
    bool yields = false;
    Vector floor = up; ///< The normal of what it steps on.
};

/// Turns strides into keys and mouse.
class Legs {
public:
    Legs(const GameData& game, int number) : game_{game}, number_{number} {}

    /// All but `swimming`, which takes the map to tell.
    Stance sense();

    [[nodiscard]] double yaw() const { return yaw_; }
    void set_yaw(double yaw);
    void turn_towards(double yaw, double seconds);

    /// On the ground it also sets the body's velocity, since keys alone slide and lag.
    UserCommand take(Stride stride, const Stance& stance, double seconds);

private:
    [[nodiscard]] double top_speed() const;
    [[nodiscard]] Vector ground_wish(const Stride& stride, double seconds) const;
    [[nodiscard]] Vector air_wish(Vector change, Vector velocity, double seconds) const;
    void press_keys(UserCommand& command, Vector wish, double full_speed) const;
    void carry(UserCommand& command, const Stride& stride, const Stance& stance,
               double seconds) const;

    const GameData& game_;
    int number_;
    double yaw_ = 0;
    double turn_rate_ = 0;
    bool jump_held_ = false;
    std::optional<bool> teleport_flag_;
};

} // namespace troupe::idtech3

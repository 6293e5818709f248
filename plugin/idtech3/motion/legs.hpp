#pragma once

#include "navigation/steering/walker.hpp"
#include "plugin/idtech3/game/game_data.hpp"
#include "plugin/idtech3/terrain/surroundings.hpp"

#include <optional>

namespace troupe::idtech3 {

using navigation::Posture, navigation::Stance, navigation::Stride;

/// One frame of a body's movement.
struct Step {
    UserCommand command; ///< Without its time.
    /// It passes through players and bodies, and they through it.
    bool ghostly = false;
    /// The body is put elsewhere afterwards, so its move must set nothing off.
    bool only_for_show = false;
    std::optional<navigation::Reach> reach;
    std::uint32_t status = TROUPE_BODY_STANDING;
    double path_left = 0;
};

/// Walks one slot or entity: turns what its walker decides into keys and mouse.
class Legs {
public:
    Legs(const GameData& game, Terrain& terrain, int number)
        : game_{game}, terrain_{terrain}, number_{number}, walker_{terrain, number} {}

    /// As `Walker` has them.
    [[nodiscard]] std::uint32_t order() const { return walker_.order(); }
    Vector clear_of_players(Vector position) { return walker_.clear_of_players(position); }
    void reset(double yaw);

    Step step(const navigation::Directions& directions, Posture posture, double seconds);

private:
    Stance sense(bool may_swim);
    /// It also sets the body's velocity, since keys alone slide and lag.
    UserCommand take(Stride stride, const Stance& stance, double seconds);
    [[nodiscard]] double top_speed() const;
    [[nodiscard]] Vector ground_wish(const Stride& stride, double seconds) const;
    [[nodiscard]] Vector air_wish(Vector change, Vector velocity, double seconds) const;
    void press_keys(UserCommand& command, Vector wish, double full_speed) const;
    void carry(UserCommand& command, const Stride& stride, const Stance& stance,
               double seconds) const;

    const GameData& game_;
    const Terrain& terrain_;
    int number_;
    navigation::Walker walker_;
    double yaw_ = 0;
    bool jump_held_ = false;
    std::optional<bool> teleport_flag_;
};

} // namespace troupe::idtech3

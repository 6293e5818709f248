#pragma once

#include "plugin/idtech3/game/game_data.hpp"
#include "plugin/idtech3/motion/crowd.hpp"
#include "plugin/idtech3/motion/directions.hpp"
#include "plugin/idtech3/motion/walk.hpp"

namespace troupe::idtech3 {

/// What a body's emotes make of its legs.
enum class Posture { upright, crouching, rising };

/// One frame of a body's movement.
struct Step {
    UserCommand command; ///< Without its time.
    /// It passes through players and bodies, and they through it.
    bool ghostly = false;
    /// The body is put elsewhere afterwards, so its move must set nothing off.
    bool only_for_show = false;
    std::uint32_t status = TROUPE_BODY_STANDING;
    double path_left = 0;
};

/// Moves one slot or entity, within one map.
class Walker {
public:
    Walker(const GameData& game, Terrain& terrain, int number)
        : game_{game}, terrain_{terrain}, legs_{game, number}, crowd_{game, terrain, number} {}

    /// The order that it acts on. A new one waits for the end of a jump or a ride.
    [[nodiscard]] std::uint32_t order() const { return order_; }

    /// As `Crowd::clear_of_players`.
    Vector clear_of_players(Vector position) { return crowd_.clear_of_players(position); }
    /// The body was put somewhere, looking along `yaw`.
    void reset(double yaw);

    Step step(const Directions& directions, Posture posture, double seconds);

private:
    bool puts_off(const Directions& directions, double seconds);
    void take_order(const Directions& directions, const Stance& stance);
    Step go_on(Walk& walk, const Directions& directions, const Stance& stance, bool crouching,
               double seconds);
    void give_way(Walk& walk, Stride& stride, const Stance& stance, double seconds);
    void turn(Stride& stride, const Stance& stance, std::optional<double> facing, bool keeps_pace,
              double seconds);

    const GameData& game_;
    Terrain& terrain_;
    Legs legs_;
    Crowd crowd_;
    std::optional<Walk> walk_;
    std::uint32_t order_ = 0;
    std::uint32_t last_seen_order_ = 0;
    double put_off_for_ = 0;
    Crowd::Passage passage_;
    /// Seconds for which it goes on passing through other bodies.
    double squeezing_for_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "navigation/steering/courtesy.hpp"
#include "navigation/steering/walk.hpp"

namespace troupe::navigation {

/// What a body's emotes make of its legs.
enum class Posture : std::uint8_t { upright, crouching, rising };

/// What a body is to do in one frame, and how its walk is going.
struct Decision {
    /// In the order of the C header's `TROUPE_BODY_*`.
    enum class Status : std::uint8_t { standing, moving, blocked, no_path };

    Stride stride;
    double yaw = 0;
    /// It passes through players and bodies, and they through it.
    bool ghostly = false;
    std::optional<Reach> reach;
    Status status = Status::standing;
    double path_left = 0;
};

/// Moves one body, within one map.
class Walker {
public:
    /// `number` is the body's among the terrain's people.
    Walker(Terrain& terrain, int number)
        : terrain_{terrain}, number_{number}, crowd_{terrain, number}, courtesy_{terrain} {}

    /// The order that it acts on. A new one waits for the end of a jump or a ride.
    [[nodiscard]] std::uint32_t order() const { return order_; }

    /// As `Crowd::clear_of_players`.
    Vector clear_of_players(Vector position) { return crowd_.clear_of_players(position); }
    /// The body was put somewhere, looking along `yaw`.
    void reset(double yaw);

    Decision decide(const Directions& directions, const Stance& stance, Posture posture,
                    double seconds);

private:
    bool puts_off(const Directions& directions, double seconds);
    void take_order(const Directions& directions, const Stance& stance);
    Decision go_on(Walk& walk, const Directions& directions, const Stance& stance, bool crouching,
                   double seconds);
    void give_way(Walk& walk, Stride& stride, const Stance& stance, double seconds);
    void turn(Stride& stride, const Stance& stance, std::optional<double> facing, bool keeps_pace,
              double seconds);
    void turn_towards(double yaw, double seconds);

    Terrain& terrain_;
    int number_;
    Crowd crowd_;
    Courtesy courtesy_;
    std::optional<Walk> walk_;
    std::uint32_t order_ = 0;
    std::uint32_t last_seen_order_ = 0;
    double put_off_for_ = 0;
    double yaw_ = 0;
    double turn_rate_ = 0;
    Crowd::Passage passage_;
    bool hindered_ = false;
    double until_detour_ = 0;
    double since_queueing_ = HUGE_VAL;
    /// Seconds for which it goes on passing through other bodies.
    double squeezing_for_ = 0;
};

} // namespace troupe::navigation

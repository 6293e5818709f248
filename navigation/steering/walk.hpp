#pragma once

#include "plugin/idtech3/motion/beeline.hpp"
#include "plugin/idtech3/motion/door_opener.hpp"
#include "plugin/idtech3/motion/steering.hpp"

namespace troupe::idtech3 {

/// One walk to one goal. It plans, notices when the body gets nowhere, and plans again.
class Walk {
public:
    Walk(Terrain& terrain, Vector goal, WalkManner manner);

    /// `hindered` says that people held the body up in the last frame, and not the map.
    Stride steer(const Stance& stance, double speed, bool hindered, double seconds);

    /// Turns to another goal. What it has learnt of jams and bad links still holds: a follower is
    /// redirected sooner than it could learn that again.
    void redirect(Vector goal, WalkManner manner);
    /// Whether a new plan would spoil a stunt, a run for a door, or finding out that it is stuck.
    [[nodiscard]] bool is_committed(const Stance& stance) const;

    /// Gives up the next point of the path, if it is within `reach` and can be done without.
    void pass_by(Vector position, double reach);

    [[nodiscard]] double left(Vector position) const;
    [[nodiscard]] bool has_arrived() const { return arrived_; }
    [[nodiscard]] bool has_no_path() const { return no_path_; }
    /// The map's navigation is not ready, or has searched enough for this frame.
    [[nodiscard]] bool awaits_path() const { return awaits_path_ && !steering_ && !arrived_; }
    /// Seconds since the body last got nearer.
    [[nodiscard]] double stuck_for() const { return stuck_for_; }

private:
    /// None once that has failed.
    std::optional<Stride> go_straight(Beeline& beeline, const Stance& stance, double speed,
                                      bool hindered, double seconds);
    void plan(const Stance& stance, double seconds);
    void follow(Path path, double left_beyond);
    void note_progress(Vector position, double seconds);
    [[nodiscard]] double patience() const;
    Stride recover(const Stance& stance, Stride stride);
    void meet_locked_door(Vector position, int door);
    void penalise(double units);

    Terrain& terrain_;
    Vector goal_;
    bool passing_ = false;
    std::optional<Beeline> beeline_;
    std::optional<Steering> steering_;
    Penalties penalties_;
    DoorOpener doors_;
    std::optional<double> left_at_door_; ///< Until the body is through a door that was locked.
    double left_beyond_ = 0;             ///< From the end of a path to a switch, on to the goal.
    double last_left_ = 0;
    double best_left_ = 0;
    double stuck_for_ = 0;
    double stuck_on_map_for_ = 0;
    double waited_for_ = 0;
    double until_plan_ = 0;
    int setbacks_ = 0;
    bool arrived_ = false;
    bool no_path_ = false;
    bool awaits_path_ = false;
};

} // namespace troupe::idtech3

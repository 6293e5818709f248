#pragma once

#include "plugin/idtech3/motion/door_opener.hpp"
#include "plugin/idtech3/motion/follower.hpp"

namespace troupe::idtech3 {

/// One walk to one goal. It plans, notices when the body gets nowhere, and plans again.
class Journey {
public:
    Journey(Terrain& terrain, Vector goal) : terrain_{terrain}, goal_{goal}, doors_{terrain} {}

    /// `hindered` says that people held the body up in the last frame, and not the map.
    Stride steer(const Stance& stance, float speed, bool hindered, float seconds);

    /// Turns to another goal. What it has learnt of jams and bad links still holds: a follower is
    /// redirected sooner than it could learn that again.
    void redirect(Vector goal);
    /// Whether a new plan would spoil a stunt, a run for a door, or finding out that it is stuck.
    [[nodiscard]] bool is_committed(const Stance& stance) const;

    /// Gives up the next point of the path, if it is within `reach` and can be done without.
    void pass_by(Vector position, float reach);

    [[nodiscard]] float left(Vector position) const;
    [[nodiscard]] bool has_arrived() const { return arrived_; }
    [[nodiscard]] bool has_no_path() const { return no_path_; }
    /// The map's navigation is not ready, or has searched enough for this frame.
    [[nodiscard]] bool awaits_path() const { return awaits_path_ && !follower_ && !arrived_; }
    /// Seconds since the body last got nearer.
    [[nodiscard]] float stuck_for() const { return stuck_for_; }

private:
    void plan(const Stance& stance, float seconds);
    void follow(Path path, float left_beyond);
    void note_progress(Vector position, float seconds);
    [[nodiscard]] float patience() const;
    Stride recover(const Stance& stance, Stride stride);
    void meet_locked_door(Vector position, int door);
    void penalise(float units);

    Terrain& terrain_;
    Vector goal_;
    std::optional<Follower> follower_;
    Penalties penalties_;
    DoorOpener doors_;
    std::optional<float> left_at_door_; ///< Until the body is through a door that was locked.
    float left_beyond_ = 0;             ///< From the end of a path to a switch, on to the goal.
    float last_left_ = 0;
    float best_left_ = 0;
    float stuck_for_ = 0;
    float stuck_on_map_for_ = 0;
    float waited_for_ = 0;
    float until_plan_ = 0;
    int setbacks_ = 0;
    bool arrived_ = false;
    bool no_path_ = false;
    bool awaits_path_ = false;
};

} // namespace troupe::idtech3

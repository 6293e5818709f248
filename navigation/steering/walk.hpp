#pragma once

#include "navigation/steering/beeline.hpp"
#include "navigation/steering/path_finding.hpp"
#include "navigation/steering/steering.hpp"

namespace troupe::navigation {

/// One walk to one goal. It plans, notices when the body gets nowhere, and plans again.
class Walk {
public:
    Walk(Terrain& terrain, Vector goal, WalkManner manner);

    /// `hindered` says that people held the body up in the last frame, and not the map.
    Stride steer(const Stance& stance, double speed, bool hindered, double seconds);

    /// Turns to another goal. What it has learnt of jams and bad links still holds: a follower is
    /// redirected sooner than it could learn that again.
    void redirect(Vector goal, WalkManner manner);
    /// Whether a new plan would spoil a search, a stunt, a run for a door, or finding out that it
    /// is stuck.
    [[nodiscard]] bool is_committed(const Stance& stance) const;

    /// Gives up the next point of the path, if it is within `reach` and can be done without.
    void pass_by(Vector position, double reach);
    /// As `Steering::go_round`.
    void go_round(Vector position, Vector obstacle);

    [[nodiscard]] double left(Vector position) const;
    [[nodiscard]] bool has_arrived() const { return arrived_; }
    [[nodiscard]] bool has_no_path() const { return no_path_; }
    /// It waits for the mesh, for its turn to search that, or for a machine.
    [[nodiscard]] bool is_waiting() const;
    /// Seconds since the body last got nearer.
    [[nodiscard]] double stuck_for() const { return stuck_for_; }
    /// The switch that it stands at, or null.
    [[nodiscard]] const SwitchSpot* switch_at_hand() const;
    [[nodiscard]] std::optional<Reach> reach() const;

private:
    /// None once that has failed.
    std::optional<Stride> go_straight(Beeline& beeline, const Stance& stance, double speed,
                                      bool hindered, double seconds);
    [[nodiscard]] bool is_between_stops(const Stance& stance) const;
    void plan(const Stance& stance, double seconds);
    Stride follow(Steering& steering, const Stance& stance, double speed, bool hindered,
                  double seconds);
    void note_progress(const Stance& stance, bool excused, double seconds);
    [[nodiscard]] double patience() const;
    Stride recover(const Stance& stance, Stride stride);
    void blame(const Machine& machine);
    void penalise(double units);

    Terrain& terrain_;
    Vector goal_;
    bool passing_ = false;
    std::optional<Beeline> beeline_;
    std::optional<PathFinding> finding_;
    std::optional<Steering> steering_;
    Lessons lessons_;
    std::map<const Machine*, int> failures_;
    double last_left_ = 0;
    double best_left_ = 0;
    double stuck_for_ = 0;
    double stuck_on_map_for_ = 0;
    double carried_for_ = 0; ///< Seconds that it has been without a path, on a pad or a deck.
    double until_plan_ = 0;
    int setbacks_ = 0;
    bool arrived_ = false;
    bool no_path_ = false;
    bool awaits_path_ = false;
    bool at_door_ = false; ///< Which is opening, or should.
};

} // namespace troupe::navigation

#pragma once

#include "navigation/motion/stride.hpp"
#include "navigation/steering/detour.hpp"

namespace troupe::navigation {

/// Steers a body along one path, and cuts the corners that it safely can.
class Steering {
public:
    /// With `passing`, it does not slow down for the end.
    Steering(Terrain& terrain, Path path, bool passing);

    Stride steer(const Stance& stance, double speed, double seconds);

    /// Someone stands on the next point: heads for the one after, if that is a walk too.
    void pass_by();
    /// Someone stands on the path at `obstacle`: leads it round them, if there is room.
    void go_round(Vector position, Vector obstacle);

    [[nodiscard]] const PathPoint& next() const { return path_[next_]; }
    [[nodiscard]] double left(Vector position) const;
    [[nodiscard]] bool has_arrived() const { return arrived_; }
    /// The body is no longer on the path.
    [[nodiscard]] bool is_lost() const { return lost_; }
    /// For how many seconds it has been waiting for a machine, or riding one.
    [[nodiscard]] double waited_for() const { return waited_for_; }
    /// What the body uses or shoots in this frame.
    [[nodiscard]] const std::optional<Reach>& reach() const { return reach_; }

private:
    [[nodiscard]] bool is_last() const { return next_ + 1 == path_.size(); }
    [[nodiscard]] bool must_hit_next() const;
    [[nodiscard]] bool has_reached_next(const Stance& stance, double stride_length) const;
    [[nodiscard]] bool has_worked(const Gate& gate) const;
    [[nodiscard]] bool must_wait(const Stance& stance) const;
    void measure();
    void head_for(std::size_t index);
    void note_carriage(const Stance& stance);
    void take(Vector position, const std::optional<Detour>& detour);
    void note_snag(const Stance& stance, double stride_length);
    void note_deck(const Stance& stance);
    void note_landing(const Stance& stance, double seconds);
    void note_progress(const Stance& stance, double speed, double seconds);
    void cut_corner(Vector position, double stride_length);
    void keep_footing(Stride& stride, Vector position, double seconds);
    [[nodiscard]] Stride walk(const Stance& stance, double speed, double seconds) const;
    [[nodiscard]] Stride ride(const Stance& stance, double speed) const;
    Stride work(const Stance& stance, double seconds);

    Terrain& terrain_;
    Path path_;
    std::vector<double> left_after_; ///< For each point.
    std::size_t next_ = 1;
    std::optional<Leap> leap_; ///< Whenever the next stretch is one.
    std::optional<Reach> reach_;
    std::optional<Vector> offset_before_work_;
    Vector last_position_;
    int frames_crept_ = 0;
    double flown_for_ = 0;
    double waited_for_ = 0;
    double until_look_ = 0; ///< Units to walk before looking for a short cut.
    double look_range_;
    bool passing_;
    bool arrived_ = false;
    bool lost_ = false;
};

} // namespace troupe::navigation

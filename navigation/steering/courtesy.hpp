#pragma once

#include "navigation/motion/stride.hpp"
#include "navigation/steering/crowd.hpp"

namespace troupe::navigation {

/// Takes a body out of the way of a player who cannot get past it, and back again.
class Courtesy {
public:
    explicit Courtesy(const Terrain& terrain) : terrain_{terrain} {}

    /// None while it has nothing to do. A body that `has_goal` goes on from where it made way.
    std::optional<Stride> steer(const Stance& stance, const Crowd& crowd, bool has_goal,
                                double seconds);
    void forget();

private:
    void note_push(const Stance& stance, const Crowd& crowd, double seconds);
    /// Empty if the player has room to go round, or the body none to step into.
    [[nodiscard]] std::vector<Vector> way_aside(Vector position, Vector push) const;

    const Terrain& terrain_;
    /// From where it stood to where it lets the player by. Empty unless it is making way.
    std::vector<Vector> way_;
    std::size_t next_ = 0;
    bool returning_ = false;
    double pushed_for_ = 0;
    double waited_for_ = 0;
};

} // namespace troupe::navigation

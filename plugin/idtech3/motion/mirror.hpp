#pragma once

#include "plugin/idtech3/motion/legs.hpp"

namespace troupe::idtech3 {

/// The player who moves a body, in this frame.
struct Possessor {
    int slot = 0;
    bool jumping = false;
    bool overlaps_anyone = false; ///< Then both pass through people, or all would be stuck.
};

/// Keeps a body where its possessor is. The body first makes a move of its own with their keys,
/// from which the game gives it its animations and footsteps.
class Mirror {
public:
    Mirror(const GameData& game, int number) : game_{game}, number_{number} {}

    [[nodiscard]] Step step(const Possessor& possessor, Posture posture) const;
    /// Call it after that move. The possessor is not shown the body, which would fill their view.
    void catch_up(const Possessor& possessor);
    /// Call it when the body has no possessor.
    void release();

private:
    const GameData& game_;
    int number_;
    std::optional<bool> teleport_flag_; ///< The possessor's, while there is one.
};

} // namespace troupe::idtech3

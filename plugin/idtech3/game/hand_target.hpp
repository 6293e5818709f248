#pragma once

#include "plugin/idtech3/game/game_data.hpp"

namespace troupe::idtech3 {

/// A body reaches for one of the map's things. These give the game's questions their answers.
struct HandTarget {
    int body = 0, target = 0; ///< Entities.
    Vector point;

    /// Writes where a trace of the body's weapon or use key ends: on the target if that is solid,
    /// and else on nothing.
    void answer_trace(const GameData& game, Record result) const;
    /// The game has listed `count` entities round the body. Leaves only the target, if that is a
    /// trigger, and returns how many there are now.
    [[nodiscard]] int answer_box(const GameData& game, int* entities, int count) const;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/game/game_data.hpp"

namespace troupe::idtech3 {

/// Tells one player's own jumps from falls and pushes.
class JumpWatch {
public:
    /// Call it after each of the player's moves.
    void watch(const GameData& game, int slot);
    /// Call it once a frame. Two jumps in a row have at least one frame between them.
    void begin_frame(const GameData& game, int slot);

    [[nodiscard]] bool is_jumping() const { return jumping_; }

private:
    bool key_taken_ = false;
    bool in_air_ = false;
    bool has_landed_ = false; ///< Since the last frame.
    bool jumping_ = false;
};

} // namespace troupe::idtech3

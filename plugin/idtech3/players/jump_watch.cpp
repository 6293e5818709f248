#include "plugin/idtech3/players/jump_watch.hpp"

#include <utility>

namespace troupe::idtech3 {

void JumpWatch::watch(const GameData& game, int slot) {
    const GameSpec& spec = game.spec();
    const Record state = game.player(slot);
    const bool taken = (state.get(spec.player.movement_flags) & spec.player.jump_taken_flag) != 0;
    const bool takes_off = !std::exchange(key_taken_, taken) && taken;
    if (!in_air_ && !takes_off) {
        return;
    }
    const bool flies =
        state.get(spec.player.ground_entity) == spec.no_entity &&
        (game.engine().contents_at(state.get(spec.player.origin)) & spec.physics.liquids) == 0;
    has_landed_ = has_landed_ || (in_air_ && !flies);
    in_air_ = flies;
}

void JumpWatch::begin_frame(const GameData& game, int slot) {
    // With `g_synchronousClients`, players move only in the game's frame.
    watch(game, slot);
    jumping_ = !std::exchange(has_landed_, false) && in_air_;
}

} // namespace troupe::idtech3

#include "plugin/idtech3/motion/figure.hpp"

namespace troupe::idtech3::figure {

void put(const GameData& game, int number, Vector position) {
    const GameSpec& spec = game.spec();
    const Record entity = game.entity(number);
    game.player(number).set(spec.player.origin, position);
    entity.set(spec.entity.shown_position, position);
    entity.set(spec.physics.position, position);
    game.engine().call(spec.syscalls.link_entity, entity.address());
}

void mark_teleport(const GameData& game, int number) {
    const PlayerLayout& layout = game.spec().player;
    const Record state = game.player(number);
    state.set(layout.entity_flags, state.get(layout.entity_flags) ^ layout.teleport_flag);
}

bool is_in_play(const GameData& game, int number) {
    const PlayerLayout& layout = game.spec().player;
    const Record state = game.player(number);
    const int type = state.get(layout.movement_type);
    return state.get(layout.health) > 0 && type != layout.spectator_type &&
           type != layout.intermission_type &&
           (state.get(layout.movement_flags) & layout.following_flag) == 0;
}

bool is_crouching(const GameData& game, int number) {
    const PlayerLayout& layout = game.spec().player;
    return (game.player(number).get(layout.movement_flags) & layout.crouching_flag) != 0;
}

std::array<int, 3> angles_less(Vector view, const std::array<int, 3>& part) {
    // A client may send any number, of which the game uses the low 16 bits.
    const auto less = [](double degrees, int taken) {
        return static_cast<int>(std::lround(degrees * 65536 / 360)) - (taken & 0xffff);
    };
    return {less(view.x, part[0]), less(view.y, part[1]), less(view.z, part[2])};
}

} // namespace troupe::idtech3::figure

#include "plugin/idtech3/motion/mirror.hpp"

#include "plugin/idtech3/motion/figure.hpp"

#include <utility>

namespace troupe::idtech3 {

Step Mirror::step(const Possessor& possessor, Posture posture) const {
    constexpr std::int8_t pressed_fully = 127;
    const GameSpec& spec = game_.spec();
    const Record leader = game_.player(possessor.slot);
    UserCommand command = game_.engine().latest_command(possessor.slot);
    command.buttons &= spec.command.walk_button;
    command.angles = figure::angles_less(leader.get(spec.player.view_angles),
                                         game_.player(number_).get(spec.player.delta_angles));
    // Their key may have been tapped between two frames, or they may be under a low ceiling.
    if (possessor.jumping) {
        command.up = pressed_fully;
    } else if (posture == Posture::crouching || figure::is_crouching(game_, possessor.slot)) {
        command.up = -1;
    } else {
        command.up = 0;
    }
    return {.command = command, .ghostly = possessor.overlaps_anyone, .only_for_show = true};
}

void Mirror::catch_up(const Possessor& possessor) {
    const GameSpec& spec = game_.spec();
    const PlayerLayout& layout = spec.player;
    const Record leader = game_.player(possessor.slot);
    const bool flag = (leader.get(layout.entity_flags) & layout.teleport_flag) != 0;
    if (std::exchange(teleport_flag_, flag).value_or(flag) != flag) {
        figure::mark_teleport(game_, number_);
    }
    figure::put(game_, number_, leader.get(layout.origin));
    game_.player(number_).set(layout.velocity, leader.get(layout.velocity));
    const Record entity = game_.entity(number_);
    entity.set(spec.marker.viewer, possessor.slot);
    entity.set_flags(spec.entity.server_flags, spec.entity.all_but_viewer_flag, true);
}

void Mirror::release() {
    if (std::exchange(teleport_flag_, std::nullopt)) {
        const EntityLayout& layout = game_.spec().entity;
        game_.entity(number_).set_flags(layout.server_flags, layout.all_but_viewer_flag, false);
    }
}

} // namespace troupe::idtech3

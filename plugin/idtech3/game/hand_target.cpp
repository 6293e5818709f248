#include "plugin/idtech3/game/hand_target.hpp"

#include "navigation/map/geometry.hpp"

#include <algorithm>

namespace troupe::idtech3 {

void HandTarget::answer_trace(const GameData& game, Record result) const {
    const GameSpec& spec = game.spec();
    const TraceLayout& layout = spec.trace;
    const bool is_solid = (game.entity(target).get(spec.entity.contents) & spec.contents.wall) != 0;
    const Vector back = game.player(body).get(spec.player.origin) - point;
    result.set(layout.all_solid, 0);
    result.set(layout.start_solid, 0);
    result.set(layout.fraction, is_solid ? 0.5F : 1.0F);
    result.set(layout.end, point);
    result.set(layout.normal, navigation::unit(back));
    result.set(layout.entity, static_cast<std::int16_t>(is_solid ? target : spec.no_entity));
    result.set(layout.contents, is_solid ? spec.contents.wall : 0);
    result.set(layout.surface, 0);
}

int HandTarget::answer_box(const GameData& game, int* entities, int count) const {
    const GameSpec& spec = game.spec();
    if ((game.entity(target).get(spec.entity.contents) & spec.contents.trigger) == 0 ||
        std::find(entities, entities + count, target) == entities + count) {
        return count;
    }
    // Many a door's trigger is for players only, which the game tells by the type alone.
    game.entity(body).set(spec.entity.type, spec.entity.player_type);
    *entities = target;
    return 1;
}

} // namespace troupe::idtech3

#include "plugin/idtech3/bodies/damage_switch.hpp"

#include "plugin/idtech3/bodies/script.hpp"

namespace troupe::idtech3 {

std::optional<Field<int>> prove_damage_switch(const Game& game, int probe, Suspects suspects) {
    const Record entity = game.entity(probe);
    suspects.keep_equal(entity, 1);
    // The first entity after the slots is kept for corpses: it is in use, and cannot be hurt yet.
    suspects.keep_equal(game.entity(game.dialect().slots), 0);
    // Any flag could be set as the probe begins. This one must also follow the entity's health.
    const auto keep_after_health = [&] {
        const int health = game.player(probe).get(game.dialect().player.health);
        suspects.keep_if([&](Field<int> field) {
            return health > 1 && entity.get(Field<int>{field.offset - sizeof(int)}) == health;
        });
    };
    keep_after_health();
    if (game.script_buffer() != nullptr) {
        script::set(game, probe, "SET_HEALTH", "7");
        keep_after_health();
    }
    return suspects.proven();
}

} // namespace troupe::idtech3

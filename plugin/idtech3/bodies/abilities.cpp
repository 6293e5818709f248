#include "plugin/idtech3/bodies/abilities.hpp"

#include "plugin/idtech3/bodies/animator.hpp"
#include "plugin/idtech3/game/game_script.hpp"

namespace troupe::idtech3 {
namespace {

// The game must set it to let the probe be hurt. If it set one flag only, that is the one, unless
// the mod keeps it elsewhere. So it must also be where every known mod has it, after the health.
std::optional<Field<int>> prove_damage_switch(const Game& game, int probe, Suspects switches) {
    const Record entity = game.entity(probe);
    switches.keep_equal(entity, 1);
    // The first entity after the slots is kept for corpses: it is in use, and cannot be hurt yet.
    switches.keep_equal(game.entity(game.spec().slots), 0);
    const auto found = switches.proven();
    const auto follows_health = [&] {
        const int health = game.player(probe).get(game.spec().player.health);
        return found && health > 1 && entity.get(Field<int>{found->offset - sizeof(int)}) == health;
    };
    if (!follows_health()) {
        return std::nullopt;
    }
    if (game.script_buffer() != nullptr) {
        game_script::set(game, probe, "SET_HEALTH", "7");
    }
    return follows_health() ? found : std::nullopt;
}

// Some mods take the command and do nothing.
bool prove_undying(const Game& game, int probe) {
    if (game.script_buffer() == nullptr) {
        return false;
    }
    game_script::set(game, probe, "SET_UNDYING", "false");
    const std::string before = game.entity_bytes(probe);
    game_script::set(game, probe, "SET_UNDYING", "true");
    return game.entity_bytes(probe) != before;
}

} // namespace

Abilities prove_abilities(const Game& game, int probe, Suspects switches) {
    return {.damage_switch = prove_damage_switch(game, probe, std::move(switches)),
            .can_be_undying = prove_undying(game, probe),
            .plays_emotes = !game.spec().npcs || Animator{game, probe}.can_play()};
}

std::vector<Loss> losses_of(const Abilities& abilities, const GameSpec& spec) {
    std::vector<Loss> losses;
    if (!abilities.damage_switch) {
        losses.push_back(
            {"Shielding NPCs from hits",
             {"Troupe cannot tell where the mod keeps that switch",
              abilities.can_be_undying ? "Nothing is needed: they may flinch, but do not die"
                                       : "Keep them away from fights. One that dies comes back"}});
    }
    if (spec.npcs && !abilities.can_be_undying) {
        losses.push_back({"Deaths that give no frag",
                          {"The mod cannot keep a body from dying by a player's hand",
                           "Leave troupe_vulnerable at 0 where scores matter"}});
    }
    if (!abilities.plays_emotes) {
        losses.push_back({"Emotes",
                          {"The game played none of their animations on a probe",
                           "Check that models/players/_humanoid/animation.cfg is the game's own"}});
    }
    return losses;
}

} // namespace troupe::idtech3

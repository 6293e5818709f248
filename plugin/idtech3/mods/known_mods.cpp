#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/mods/mod.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

constexpr auto known_mods = std::to_array<Mod>({
    {.name = "OpenArena's own", .game_name = "baseoa", .npc_in_console = false},
    {.name = "OpenJK's own", .game_name = "openjk"},
    {.name = "jaPRO", .game_name = "japro", .hides_spawners = true},
    {.name = "JA++", .game_name = "ja+ mod", .own_cvar = "japp_maxConnPerIP"},
    {.name = "GalaxyRP", .game_name = "galaxyrp", .npc_in_chat = true, .has_slash_modes = true},
    {.name = "Lugormod",
     .game_name = "lugormod",
     .has_chat_modes = true,
     .hides_spawners = true,
     .spawner_ban = "g_dontLoadNPC"},
    {.name = "Jedi Knight Galaxies",
     .game_name = "jedi knight galaxies",
     .refusal = "Jedi Knight Galaxies changes the structures that engine and game share"},
});

constexpr Mod unknown_mod{.name = "Not one that Troupe knows",
                          .npc_in_chat = true,
                          .has_chat_modes = true,
                          .has_slash_modes = true,
                          .hides_spawners = true,
                          .spawner_ban = "g_dontLoadNPC"};

} // namespace

const Mod& running_mod(const Engine& engine) {
    const std::string game_name = lower_case(without_colours(engine.cvar("gamename")));
    const auto* const found = std::ranges::find_if(known_mods, [&](const Mod& mod) {
        return game_name.find(mod.game_name) != std::string::npos &&
               (mod.own_cvar == nullptr || !engine.cvar(mod.own_cvar).empty());
    });
    return found != known_mods.end() ? *found : unknown_mod;
}

} // namespace troupe::idtech3

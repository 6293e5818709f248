#include "plugin/idtech3/harmful_settings.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "plugin/idtech3/players/flood_limit.hpp"
#include "plugin/idtech3/self_check.hpp"

namespace troupe::idtech3 {

std::vector<Fault> harmful_settings(const Server& server, const std::string& rank) {
    constexpr int server_info = 0;
    const Engine& engine = server.engine;
    const auto is_on = [&](const char* cvar) { return engine.cvar_number(cvar) != 0; };
    const bool in_slots = server.avatars && server.avatars->takes_slots();
    std::vector<Fault> faults;
    const auto warn_if = [&](bool harms, const std::string& cause, const char* remedy) {
        if (harms) {
            faults.push_back({cause, remedy});
        }
    };

    warn_if(flood_limit::interval(engine).count() == 0 && !is_on("sv_floodProtect"),
            "With sv_floodProtect 0, every player can flood the server",
            "Set it to 1. Admins' quick commands still get through");
    warn_if(is_on("developer"), "With developer 1, the engine logs every login with its password",
            "Set it to 0");
    warn_if(lower_case(engine.configstring(server_info)).find("\\troupe_password_") !=
                std::string::npos,
            "A troupe_password is shown in every server browser",
            "Write set, not sets, choose another password, and restart the server");
    warn_if(engine.cvar("troupe_password_director") == "change-me" ||
                engine.cvar("troupe_password_" + rank) == "change-me",
            "A troupe_password is still the manual's example", "Choose another");
    warn_if(!chosen_bodies(engine), "troupe_bodies is no choice that this game has",
            engine.spec().npcs ? "Write auto, entities or slots" : "Write auto or slots");
    warn_if(command_word::chosen(engine) != lower_case(engine.cvar("troupe_command")),
            "troupe_command is no word that Troupe can take, so npc is used",
            "Choose up to 16 letters, and none of the game's words for chat");
    warn_if(server.avatars && !in_slots && are_npcs_forbidden(engine),
            "With g_allowNPC 0, no further NPC gets a body", "Set it to 1");
    warn_if(in_slots && is_on("g_synchronousClients"),
            "With g_synchronousClients 1, NPCs pick up items and can telefrag", "Set it to 0");
    warn_if(in_slots && is_on("bot_minplayers"),
            "NPCs count toward bot_minplayers, so they keep bots away",
            "Raise it by the number of NPCs, or set it to 0");
    warn_if(in_slots && !engine.spec().slot_rules.joins_locally && is_on("g_inactivity"),
            "With g_inactivity, the game drops NPCs that stand still", "Set it to 0");
    return faults;
}

} // namespace troupe::idtech3

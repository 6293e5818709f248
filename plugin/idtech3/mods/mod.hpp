#pragma once

#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

/// What one mod does in its own way. Its memory is never described here: the self-check finds that.
struct Mod {
    const char* name;
    /// Part of its cvar `gamename`, in lower case and without colours.
    const char* game_name;
    /// A cvar that only it has, if it poses as another mod.
    const char* own_cvar = nullptr;

    /// Players can type `npc` in their consoles, and `/npc` in chat.
    bool npc_in_console = true;
    bool npc_in_chat = false;
    /// `chatmode` and `lmd_chatPrimary` choose who reads a player's `say`.
    bool has_chat_modes = false;
    /// A `say` that begins with a slash may be for a few, as `/low` and `/comm` are.
    bool has_slash_modes = false;
    /// It hides an `NPC_spawner` from the engine's list, unless that has a name for scripts.
    bool hides_spawners = false;
    /// A cvar with which it refuses each `NPC_spawner`, to keep single-player maps empty.
    const char* spawner_ban = nullptr;
    /// Why Troupe cannot serve it, or null.
    const char* refusal = nullptr;
};

/// The mod that has just started. One that is not known is assumed to have every habit.
const Mod& running_mod(const Engine& engine);

} // namespace troupe::idtech3

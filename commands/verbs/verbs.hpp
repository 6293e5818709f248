#pragma once

#include "commands/verbs/option.hpp"

/// The commands of each noun. The first of those that share a word stands for them in `/npc help`.
namespace troupe::commands {

class CommandTable;

/// `spawn`, `edit`, `remove`, `list`, `why`
Commands npc_commands();
/// What NPCs do on the spot, none of which is saved: `say`, `emote`.
Commands acting_commands();
/// Starting and stopping: `signal`, `pause`, `resume`, `restart`.
Commands cueing_commands();
Commands chatter_commands();
/// The forms of `route` that work on one waypoint, and the others.
Commands waypoint_commands();
Commands route_commands();
Commands time_commands();
/// `set`, `unset`, `get`
Commands variable_commands();
Commands place_commands();
Commands rule_commands();
/// `routine`, `profile`, `fallback`
Commands profile_commands();
Commands life_commands();
Commands quest_commands();
/// What an NPC does when talked to: `interact`, `menu`.
Commands conversation_commands();
/// What players type: `/talk`, `/calendar`.
Commands talk_commands();
/// `undo`, `redo`
Commands history_commands();
/// `more`
Commands paging_commands();
/// Reads `table` only when run.
Commands help_commands(const CommandTable& table);

/// The start of a listing. `/npc more` gives the caller the rest.
Reply first_page(const Call& call, Listing listing, std::string if_empty = {});

/// Objects to the variables that Troupe keeps.
Verdict check_settable(const routines::Variable& variable);
/// Sets the NPC's `routineMode`.
Outcome set_mode(const Scene& scene, routes::NpcNumber npc, const std::string& mode);
/// With an empty value, it unsets it.
Outcome set_variable(const Scene& scene, const std::string& name, std::string value);
/// `words` are those of a `Kind::quest_turn`.
Outcome turn_quest(const Scene& scene, const Words& words);
/// What the use key does. It has no lines if the NPC has nothing to say.
Reply talk_to(Stage& stage, const Caller& caller, routes::NpcNumber npc);

/// Adds to `outcome` that the route's NPCs leave it.
void take_everyone_off(const Scene& scene, routes::RouteId id, Outcome& outcome);

} // namespace troupe::commands

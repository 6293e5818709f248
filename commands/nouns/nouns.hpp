#pragma once

#include "commands/command_table.hpp"
#include "stage/action/talk.hpp"
#include "stage/markers.hpp"

/// The commands of each noun.
namespace troupe::commands {

/// Troupe's own commands, but for `help`.
Commands own_commands(stage::History& history, stage::Markers& markers);
/// Reads `table` only when run.
Commands help_commands(const CommandTable& table);

/// What the use key does. It has no lines if the NPC has nothing to say.
Reply talk_to(Stage& stage, const Caller& caller, NpcNumber npc);

// The first of the commands that share a word stands for them in `/npc help`.
Commands npc_commands();
/// Those of the table of actions, and `emotes`.
Commands acting_commands();
/// `as`, `listen`, `possess`, `backstage`
Commands being_commands();
Commands chatter_commands();
/// `signal`, `pause`, `resume`, `restart`
Commands cueing_commands();
Commands waypoint_commands();
Commands route_commands(stage::Markers& markers);
Commands time_commands();
Commands variable_commands();
Commands place_commands();
Commands rule_commands();
/// `routine`, `profile`, `fallback`
Commands profile_commands();
Commands life_commands();
Commands quest_commands();
/// `interact`, `menu`
Commands conversation_commands();
Commands talk_commands();
Commands script_commands();
/// `record`, `end` and `cancel`, of scripts and routes
Commands recording_commands();
/// `on`
Commands trigger_commands();
/// `on fired`, `on reset`, `memory`, `forget`
Commands memory_commands();
Commands calendar_commands();
Commands history_commands(stage::History& history);
Commands paging_commands();

} // namespace troupe::commands

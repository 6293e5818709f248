#pragma once

#include "commands/option.hpp"
#include "routines/facts.hpp"

/// What the commands for rules, profiles and quest moves share.
namespace troupe::commands {

/// In the order of `routines::Fallback::Kind`.
constexpr std::array<std::string_view, 5> fallback_words{"base", "place", "hold", "absent", "life"};

const Options<routines::Rule>& rule_options();
const Options<routines::QuestMove>& move_options();

const routines::Routine& routine_of(const Call& call, NpcNumber npc);
/// Stores the routine, unless it has grown past a limit.
Outcome with_routine(NpcNumber npc, routines::Routine routine, Reply reply);
/// Objects to a rule that leads nowhere, or that a scene could not hold.
Verdict check_rule(const Call& call, NpcNumber npc, const routines::Rule& rule, bool names_spot);

/// `rule lunch`, and its name if it has one.
std::string name_rule(const routines::Rule& rule);
/// Its options but for the id.
std::string describe_rule(const routines::Rule& rule);
/// Rules that never win, and conflicts: all of them, or those that concern the rule `only`.
std::vector<std::string> flags_of(const routines::Facts& facts, const routines::Routine& routine,
                                  std::string_view only = {});
/// `base via inn`
std::string words_of(const routines::Fallback& fallback);
/// Lines of a scene, without their ends.
std::string rule_line(NpcNumber npc, const routines::Rule& rule);
std::string move_line(NpcNumber npc, const routines::QuestMove& move);

/// `rule <npc> paint`
Command paint_command();
/// For the change that sets an NPC's `routineMode`.
Reply describe_switch(const Scene& scene, NpcNumber npc, const std::string& mode);

} // namespace troupe::commands

#pragma once

#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

namespace troupe::commands {

/// `rule lunch`, and its name if it has one.
std::string name_rule(const routines::Rule& rule);
/// Its options but for the id.
std::string describe_rule(const routines::Rule& rule);
/// `at step 2, NPC 4: place park days sat`
std::string describe_move(const Scene& scene, routes::NpcNumber npc,
                          const routines::QuestMove& move);

/// Rules that never win, and conflicts: all of them, or those that concern the rule `only`.
std::vector<std::string> flags_of(const Stage& stage, const routines::Routine& routine,
                                  std::string_view only = {});

Reply list_rules(const Stage& stage, routes::NpcNumber npc);
Reply list_profiles(const Stage& stage, routes::NpcNumber npc);

/// Who chose what the NPC does, and why each quest move and rule above that lost. No lines if it
/// has no routine.
Reply explain_routine(const Stage& stage, routes::NpcNumber npc);

} // namespace troupe::commands

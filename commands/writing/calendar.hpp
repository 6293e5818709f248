#pragma once

#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

/// Who will be where, if no variable changes.
namespace troupe::commands {

/// What players call an NPC.
std::string public_name(const routes::Npc& npc);

/// For players: a row for each daypart of today, or for each day of this week.
Reply calendar_of_day(const Stage& stage, routes::NpcNumber npc);
Reply calendar_of_week(const Stage& stage, routes::NpcNumber npc);

/// For admins: who is at the place in each daypart of today.
Reply timeline_of(const Stage& stage, const std::string& place);

} // namespace troupe::commands

#pragma once

#include "commands/verbs/option.hpp"

/// What the commands that edit a routine share.
namespace troupe::commands {

using routines::most_in_routine;

inline const routines::Routine& routine_of(const Call& call, routes::NpcNumber npc) {
    return routines::record_in(call.scene.town.routines, npc);
}

/// Stores the routine, unless it has grown past a limit.
inline Outcome with_routine(routes::NpcNumber npc, routines::Routine routine, Reply reply) {
    for (const auto& [size, noun] :
         {std::pair{routine.rules.size(), "rule"}, std::pair{routine.moves.size(), "quest move"},
          std::pair{routine.profiles.size(), "profile"}}) {
        if (size > most_in_routine) {
            return Reply::error(fmt::format("An NPC can have {}", count(most_in_routine, noun)));
        }
    }
    Outcome outcome = std::move(reply);
    outcome.change.routines.push_back({npc, unless_plain(std::move(routine))});
    return outcome;
}

inline void mention_profile(routines::Routine& routine, const std::string& profile) {
    if (!routine.has_profile(profile)) {
        routine.profiles.push_back(profile);
    }
}

/// Objects to a rule that leads nowhere, or that a scene could not hold.
Verdict check_rule(const Call& call, routes::NpcNumber npc, const routines::Rule& rule,
                   bool names_spot);

/// `rule <npc> paint`
Command paint_command();

} // namespace troupe::commands

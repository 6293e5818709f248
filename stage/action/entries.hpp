#pragma once

#include "stage/action/actions.hpp"
#include "stage/action/checks.hpp"
#include "stage/action/words.hpp"

/// The parts of the table of actions, and what they share.
namespace troupe::stage {

using Needs = ActionKind::Needs;
using Command = ActionKind::Command;

std::vector<ActionKind> voice_actions();
std::vector<ActionKind> order_actions();
std::vector<ActionKind> story_actions();
std::vector<ActionKind> map_actions();
std::vector<ActionKind> script_actions();
std::vector<ActionKind> pausing_actions();

inline ActionKind::Parameter who_parameter() {
    return {{Takes::who, "<who>"}};
}

inline ActionKind::Parameter where_parameter(bool optional = false) {
    return {{Takes::where, "<where>"}, optional};
}

/// `NPC 1 (guard) stops`: `verb` is as it is for several, and gains an `s` for one.
std::string what_they_do(const Scene& scene, std::span<const NpcNumber> npcs, std::string_view verb,
                         std::string_view rest = {});

} // namespace troupe::stage

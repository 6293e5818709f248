#pragma once

#include "commands/references.hpp"

/// How a verb for one NPC serves a whole `<who>`. With one NPC, its outcome is left as it is.
namespace troupe::commands {

/// `Edited 3 NPCs: ann, bob and 7`
std::string done_to(const Scene& scene, std::string_view done, const NpcList& npcs);

/// Joins the outcomes of `verb` into one change and one reply: `done_to`, and then each other line
/// once. An error for one refuses all. Each starts from the same scene, so `verb` may change only
/// its NPC's own records.
Outcome for_each_npc(const Call& call, const NpcList& npcs, std::string_view done,
                     const std::function<Outcome(const Call&, NpcNumber)>& verb);

/// A handler that gives `verb` all that an argument names, which are never none.
Handler on_npcs(std::function<Outcome(const Call&, const NpcList&)> verb, std::size_t argument = 0);
/// The same by `for_each_npc`.
Handler on_each(NpcVerb verb, std::string_view done, std::size_t argument = 0);
/// The same for a verb that changes nothing. Its replies are the pages of a listing.
Handler show_each(NpcVerb verb);

} // namespace troupe::commands

#pragma once

#include "commands/references.hpp"

/// How a verb for one NPC serves a whole `<who>`. With one NPC, its outcome is left as it is.
namespace troupe::commands {

using Npcs = std::vector<NpcNumber>;

/// `Edited 3 NPCs: ann, bob and 7`
std::string done_to(const Scene& scene, std::string_view done, const Npcs& npcs);

/// Joins the outcomes of `verb` into one change and one reply: `done_to`, and then each other line
/// once. An error for one refuses all. Each starts from the same scene, so `verb` may change only
/// its NPC's own records.
Outcome for_each_npc(const Call& call, const Npcs& npcs, std::string_view done,
                     const std::function<Outcome(const Call&, NpcNumber)>& verb);

/// A command's `run` that gives `verb` all that an argument names, which are never none.
std::function<Outcome(const Call&)> on_npcs(std::function<Outcome(const Call&, const Npcs&)> verb,
                                            std::size_t argument = 0);
/// The same by `for_each_npc`.
std::function<Outcome(const Call&)> on_each(NpcVerb verb, std::string_view done,
                                            std::size_t argument = 0);
/// The same for a verb that changes nothing. Its replies are the pages of a listing.
std::function<Outcome(const Call&)> show_each(NpcVerb verb);

} // namespace troupe::commands

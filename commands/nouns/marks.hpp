#pragma once

#include "commands/nouns/npc_options.hpp"

/// Where `spawn`, `copy` and `edit` put NPCs.
namespace troupe::commands {

/// Puts the draft in front of the caller, facing them.
Verdict place_ahead(NpcDraft& draft, const Call& call);

/// That many free places round the draft's mark, or in front of the person whom it names. `movers`
/// are those who will take them, if they are on the stage already.
stage::Named<std::vector<Vector>> find_marks(const Call& call, const NpcDraft& draft,
                                             std::span<const NpcNumber> movers, std::size_t wanted);

/// Makes one of those its mark. Unless the line has a yaw, it faces a person whom the line names,
/// and takes a place's yaw.
void take_mark(NpcDraft& draft, Vector position);

} // namespace troupe::commands

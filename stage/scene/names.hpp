#pragma once

#include "stage/scene/scene.hpp"

/// What replies call NPCs, and what they are called by.
namespace troupe::stage {

/// What players call an NPC.
std::string public_name(const routes::Npc& npc);
/// `NPC 4 (guard, "Gate Guard")`
std::string describe_npc(const Scene& scene, NpcNumber npc);
/// A few by `describe_npc`, or many by their numbers.
std::string describe_npcs(const Scene& scene, const NpcList& npcs);
/// For a file: by key where it can, since a story may outlive the numbers of a scene that is
/// edited.
std::string lasting_name(const routes::Cast& cast, NpcNumber npc);

/// The NPC whose number or key the word is. No group and no name can hide it.
std::optional<NpcNumber> with_number_or_key(const routes::Cast& cast, std::string_view word);
/// That one, or else those of that group, or else all who have that name.
NpcList npcs_called(const routes::Cast& cast, std::string_view word);
/// All whom the words of a `<who>` name, each once. A word that names nobody is left out.
NpcList npcs_among(const routes::Cast& cast, const Words& who);

} // namespace troupe::stage

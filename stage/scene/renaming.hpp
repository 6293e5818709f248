#pragma once

#include "stage/scene/change.hpp"

/// What follows an NPC whose key changes.
namespace troupe::stage {

/// For each word that names an NPC or that variables begin with, the one to take its place.
using NewKeys = std::map<std::string, std::string, std::less<>>;

/// The word that the NPC's variables begin with. Empty if another NPC has that for its key.
std::string variable_key_of(const Scene& scene, NpcNumber npc);

/// Adds to `change` those variables under their new names, and each record that names one.
/// `change` must have no such record yet. It objects to a name or a condition that cannot be.
Verdict follow_keys(const Scene& scene, const NewKeys& keys, Change& change, Reply& report);

} // namespace troupe::stage

#pragma once

#include "routines/choice.hpp"
#include "routines/seating.hpp"

/// From a choice to an errand: where exactly the NPC stands, and how it looks there.
namespace troupe::routines {

/// Seats the NPC on the spot that is meant for it, if that is free: its pose, or the one that its
/// choice names. False if it still needs the next free one.
bool take_own_spot(routes::NpcNumber npc, const Choice& choice, const Town& town, Seating& seating);
/// Lets it keep the spot that it has, or else gives it the first that is free, or else standing
/// room.
void take_free_spot(routes::NpcNumber npc, const Choice& choice, const Town& town,
                    const routes::World& world, Seating& seating);

/// Stays the same for as long as the choice gives the NPC no reason to look for a spot.
std::string claim_of(const Choice& choice);

/// For an NPC that has taken its spot.
routes::Errand errand_for(routes::NpcNumber npc, const Choice& choice, const Town& town,
                          const Seating& seating);

} // namespace troupe::routines

#pragma once

#include "routines/choice.hpp"

/// From a choice to an errand: where exactly the NPC stands, and how it looks there.
namespace troupe::routines {

/// Who holds which spot.
class Seating {
public:
    /// Whether the NPC may take the spot: it is nobody else's pose, and nobody else holds it.
    [[nodiscard]] bool is_free_for(routes::NpcNumber npc, std::string_view place,
                                   const Spot& spot) const;
    /// Gives up the spot that the NPC held before.
    void seat(routes::NpcNumber npc, std::string_view place, const Spot& spot);
    void unseat(routes::NpcNumber npc);
    /// The key of the spot that the NPC holds in that place, or "".
    [[nodiscard]] std::string_view spot_of(routes::NpcNumber npc, std::string_view place) const;

private:
    using Seat = std::pair<std::string, std::string>; ///< The keys of a place and of its spot.

    std::map<Seat, routes::NpcNumber> holders_;
    std::unordered_map<routes::NpcNumber, Seat> seats_;
};

/// Seats the NPC on the spot that is meant for it, if that is free: its pose, or the one that its
/// choice names. False if it still needs the next free one.
bool take_own_spot(routes::NpcNumber npc, const Choice& choice, const Town& town, Seating& seating);
/// Lets it keep the spot that it has, or else gives it the first that is free, if any.
void take_free_spot(routes::NpcNumber npc, const Choice& choice, const Town& town,
                    Seating& seating);

/// Stays the same for as long as the choice gives the NPC no reason to look for a spot.
std::string claim_of(const Choice& choice);

/// For an NPC that has taken its spot.
routes::Errand errand_for(routes::NpcNumber npc, const Choice& choice, const Town& town,
                          const Seating& seating);

} // namespace troupe::routines

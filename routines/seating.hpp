#pragma once

#include "routines/standing_room.hpp"
#include "routines/town.hpp"

#include <unordered_map>

namespace troupe::routines {

/// Who holds which spot, and where the others stand.
class Seating {
public:
    /// Whether the NPC may take the spot: it is nobody else's pose, and nobody else holds it.
    [[nodiscard]] bool is_free_for(routes::NpcNumber npc, std::string_view place,
                                   const Spot& spot) const;
    /// Gives up the spot that the NPC held before.
    void seat(routes::NpcNumber npc, std::string_view place, const Spot& spot);
    /// Gives standing room to one who found no spot. One that `waits` wants a spot that comes free.
    void stand(routes::NpcNumber npc, const std::string& place, const Town& town,
               const routes::World& world, bool waits);
    /// Takes its spot or its standing room.
    void unseat(routes::NpcNumber npc);
    void unseat_unless_in(routes::NpcNumber npc, std::string_view place);
    /// The place has changed. Those who stand in it must look for a spot again.
    void clear_standing_room(const std::string& place);
    /// One who waits, for each spot that has come free since the last call.
    std::vector<routes::NpcNumber> call_to_free_spots(const Town& town);

    [[nodiscard]] std::optional<Vector> standing_room_of(routes::NpcNumber npc) const;
    /// The key of the spot that the NPC holds in that place, or "".
    [[nodiscard]] std::string_view spot_of(routes::NpcNumber npc, std::string_view place) const;

private:
    using Seat = std::pair<std::string, std::string>; ///< The keys of a place and of its spot.

    struct Crowd {
        StandingRoom room;
        std::set<routes::NpcNumber> waiting;
    };

    std::map<Seat, routes::NpcNumber> holders_;
    std::unordered_map<routes::NpcNumber, Seat> seats_;
    // Places are named by their keys.
    std::map<std::string, Crowd> crowds_;
    std::unordered_map<routes::NpcNumber, std::string> standing_;
    std::set<std::string> stirred_; ///< Someone has left, and others stand there.
};

} // namespace troupe::routines

#include "routes/sight.hpp"

#include "routes/turning.hpp"

namespace troupe::routes {

bool looks_for(const LiveNpc& npc, const Player& player, Time& next_look) {
    constexpr Time least_rest{250};
    constexpr Time turn{2};
    LiveCast& cast = npc.cast();
    if (cast.world.can_see(npc.position(), player.placement.position)) {
        return true;
    }
    cast.last_booked_look = std::max(cast.last_booked_look + turn, cast.now + least_rest);
    next_look = cast.last_booked_look;
    return false;
}

std::optional<NpcNumber> first_in_sight(const LiveCast& cast, Vector position,
                                        std::span<const NpcNumber> npcs) {
    constexpr std::size_t most_questions = 64;
    for (const NpcNumber npc : npcs.first(std::min(npcs.size(), most_questions))) {
        if (cast.world.can_see(position, cast.position_of(npc))) {
            return npc;
        }
    }
    return std::nullopt;
}

void turn_to(const LiveNpc& npc, const Player& player, std::optional<double>& yaw) {
    constexpr double least_turn = 10;
    if (const auto turned =
            turn_along(player.placement.position - npc.position(), yaw, least_turn)) {
        yaw = turned;
        npc.send(message::Face{*yaw});
    }
}

} // namespace troupe::routes

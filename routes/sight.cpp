#include "routes/sight.hpp"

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
    // Inside or on top of its body, the least shuffle would spin it round.
    constexpr double too_close = 16;
    const Vector way = level(player.placement.position - npc.position());
    if (length(way) >= too_close &&
        (!yaw || std::abs(turn_between(*yaw, yaw_of(way))) >= least_turn)) {
        yaw = yaw_of(way);
        npc.send(message::Face{*yaw});
    }
}

} // namespace troupe::routes

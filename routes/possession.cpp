#include "routes/possession.hpp"

#include "routes/orders.hpp"

namespace troupe::routes::possessions {

void begin(const LiveNpc& any, PlayerId player, Order order) {
    const LiveNpc npc = orders::take_up(any, std::move(order));
    orders::leave_its_place(npc);
    if (npc.state().posing) {
        npc.end_emote();
    }
    npc.direct(Possession{player});
    npc.send(message::Possess{player});
    npc.cast().possessed.emplace(player, npc.number());
    Guest& guest = npc.cast().audience.guest(player);
    guest.possesses = true;
    guest.speaks_as = npc.number();
}

bool end(LiveCast& cast, PlayerId player, bool is_news) {
    const auto found = cast.possessed.find(player);
    if (found == cast.possessed.end()) {
        return false;
    }
    const LiveNpc npc = on_top(cast, found->second);
    npc.take_post(npc.position());
    npc.end_possession(is_news);
    return true;
}

void keep_up(LiveCast& cast) {
    for (auto next = cast.possessed.begin(); next != cast.possessed.end();) {
        const auto [id, number] = *next++;
        const Player* player = cast.audience.find(id);
        if (player == nullptr || player->spectator || !player->admin) {
            end(cast, id, true);
            continue;
        }
        const LiveNpc npc = on_top(cast, number);
        npc.take_post(npc.position());
        npc.state().facing = stored_yaw(player->placement.yaw);
    }
}

} // namespace troupe::routes::possessions

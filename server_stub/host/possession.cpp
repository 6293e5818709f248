#include "server_stub/host/possession.hpp"

namespace troupe::server_stub {

void begin_possession(Host& host, PlayerId player, troupe_body_id body) {
    end_possession(host, player);
    Possession& possession = host.world.possessions[player] = {.body = body};
    Body* possessed = host.world.bodies.find(body);
    if (possessed == nullptr || host.world.players.find(player) == nullptr) {
        return;
    }
    Player& possessor = host.world.players.edit(player);
    possession.before = possessor;
    possession.npc = possessed->npc();
    possessor.position = possessed->position();
    possessor.yaw = possessed->yaw();
    possessor.pitch = 0;
    possessor.stroll.reset();
    possessed->stop();
    host.publish(events::Possess{possessor.name, possession.npc, /*ends=*/false});
}

void end_possession(Host& host, PlayerId player) {
    const auto ended = host.world.possessions.extract(player);
    if (ended.empty()) {
        return;
    }
    const Possession& possession = ended.mapped();
    const std::optional<Player>& before = possession.before;
    if (!before) {
        return;
    }
    // A spectator's camera stays where they have just put it.
    if (const Player* now = host.world.players.find(player); now != nullptr && !now->spectator) {
        Player& possessor = host.world.players.edit(player);
        possessor.position = before->position;
        possessor.yaw = before->yaw;
        possessor.pitch = before->pitch;
        possessor.crouching = before->crouching;
        possessor.stroll.reset();
    }
    if (!host.closing) {
        host.publish(events::Possess{before->name, possession.npc, /*ends=*/true});
    }
}

std::vector<PlayerId> follow_possessors(Host& host) {
    std::vector<PlayerId> ended;
    for (const auto& [id, possession] : host.world.possessions) {
        const Player* player = host.world.players.find(id);
        Body* body = host.world.bodies.find(possession.body);
        if (player == nullptr || player->spectator || body == nullptr || body->is_dead()) {
            ended.push_back(id);
        } else {
            body->place(player->position, player->yaw);
        }
    }
    for (const PlayerId id : ended) {
        end_possession(host, id);
    }
    return ended;
}

} // namespace troupe::server_stub

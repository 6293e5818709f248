#include "server_stub/world/players.hpp"

#include <algorithm>
#include <utility>

namespace troupe::server_stub {

troupe_player Player::view() const {
    const auto flag = [](bool is_set, std::uint32_t value) { return is_set ? value : 0; };
    return {.size = sizeof(troupe_player),
            .id = id,
            .flags = TROUPE_PLAYER_HAS_SLOT | flag(spectator, TROUPE_PLAYER_SPECTATOR) |
                     flag(crouching, TROUPE_PLAYER_CROUCHING) |
                     flag(stroll && stroll->jumps, TROUPE_PLAYER_JUMPING),
            .permissions = flag(permitted, TROUPE_PERMISSION_NPC),
            .name = name.c_str(),
            .position = to_plugin(position),
            .yaw = yaw,
            .pitch = pitch,
            .slot = slot,
            .account = account.c_str()};
}

PlayerId Players::join(Player player) {
    std::vector<bool> taken(players_.size() + 1);
    for (const auto& [id, other] : players_) {
        if (other.slot < taken.size()) {
            taken[other.slot] = true;
        }
    }
    player.slot =
        static_cast<std::uint32_t>(std::find(taken.begin(), taken.end(), false) - taken.begin());
    player.id = ++last_id_;
    players_.emplace(last_id_, std::move(player));
    ++revision_;
    return last_id_;
}

PlayerId Players::first() {
    const Player* player = named(first_player_name);
    return player != nullptr ? player->id
                             : join({.name = std::string(first_player_name), .permitted = true});
}

void Players::leave(PlayerId id) {
    players_.erase(id);
    ++revision_;
}

void Players::step(std::int64_t milliseconds) {
    for (auto& [id, player] : players_) {
        if (!player.stroll) {
            continue;
        }
        const Vector way = player.stroll->goal - player.position;
        const double stride = player.stroll->speed * static_cast<double>(milliseconds) / 1000;
        // The sum of the strides may be a hair short.
        if (length(way) <= stride + 1e-6) {
            player.position = player.stroll->goal;
            player.stroll.reset();
        } else {
            player.position = player.position + way * (stride / length(way));
        }
        ++revision_;
    }
}

Player& Players::edit(PlayerId id) {
    ++revision_;
    return players_.at(id);
}

const Player* Players::find(PlayerId id) const {
    const auto found = players_.find(id);
    return found != players_.end() ? &found->second : nullptr;
}

const Player* Players::named(std::string_view name) const {
    for (const auto& [id, player] : players_) {
        if (player.name == name) {
            return &player;
        }
    }
    return nullptr;
}

bool Players::has_spectator_at(Vector position) const {
    return std::ranges::any_of(players_, [&](const auto& entry) {
        return entry.second.spectator && entry.second.position == position;
    });
}

std::vector<troupe_player> Players::views() const {
    std::vector<troupe_player> views;
    views.reserve(players_.size());
    for (const auto& [id, player] : players_) {
        views.push_back(player.view());
    }
    return views;
}

} // namespace troupe::server_stub

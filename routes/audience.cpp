#include "routes/audience.hpp"

#include <utility>

namespace troupe::routes {

void Audience::add_or_update(const Player& player) {
    const auto known = std::ranges::find(players_, player.id, &Player::id);
    (known != players_.end() ? *known : players_.emplace_back()) = player;
    sorted_ = false;
}

void Audience::forget_those_who_left() {
    if (guests_.size() > players_.size()) {
        std::erase_if(guests_, [this](const auto& entry) { return !has(entry.first); });
    }
}

void Audience::forget_npc(NpcNumber npc) {
    for (auto& [id, guest] : guests_) {
        guest.listens_to.erase(npc);
        guest.speaks_as = guest.speaks_as == npc ? NpcNumber{} : guest.speaks_as;
    }
}

void Audience::sort() {
    if (std::exchange(sorted_, true)) {
        return;
    }
    by_x_.clear();
    std::ranges::copy_if(players_, std::back_inserter(by_x_), [](const Player& player) {
        return !player.spectator && std::isfinite(x_of(player));
    });
    std::ranges::sort(by_x_, {}, [](const Player& player) {
        return std::pair{x_of(player), player.id};
    });
}

} // namespace troupe::routes

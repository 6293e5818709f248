#include "server_stub/world/bodies.hpp"

#include "navigation/simulation/simulation.hpp"

#include <limits>
#include <utility>

namespace troupe::server_stub {

const Body& Bodies::add(Body body) {
    const troupe_body_id id = body.id();
    if (limit_ && by_npc_.size() >= *limit_) {
        body.lose();
    } else {
        by_npc_[body.npc()] = id;
    }
    if (id.index >= by_index_.size()) {
        by_index_.resize(std::size_t{id.index} + 1);
    }
    return by_index_[id.index].emplace(std::move(body));
}

void Bodies::remove(troupe_body_id id) {
    const Body* body = find_even_if_lost(id);
    if (body == nullptr) {
        return;
    }
    // The NPC's next body may have been spawned already.
    if (of_npc(body->npc()) == body) {
        by_npc_.erase(body->npc());
    }
    by_index_[id.index].reset();
}

Body* Bodies::find(troupe_body_id id) {
    Body* body = find_even_if_lost(id);
    return body != nullptr && !body->is_lost() ? body : nullptr;
}

Body* Bodies::of_npc(std::uint32_t npc) {
    const auto found = by_npc_.find(npc);
    return found != by_npc_.end() ? find(found->second) : nullptr;
}

std::vector<const Body*> Bodies::in_order_of_npc() const {
    std::vector<const Body*> bodies;
    for (const auto& [npc, id] : by_npc_) {
        if (const auto& body = by_index_[id.index]) {
            bodies.push_back(&*body);
        }
    }
    return bodies;
}

void Bodies::step_on_map(std::int64_t milliseconds, const Terrain& terrain,
                         const Players& players) {
    navigation::Simulation& simulation = *terrain.simulation();
    const auto is_about = [](const std::optional<Body>& body) {
        return body && !body->is_lost() && !body->is_dead();
    };
    simulation.remove_unless(
        [&](int number) { return is_about(by_index_[static_cast<std::size_t>(number)]); });
    std::vector<navigation::Person> people;
    for (const troupe_player& view : players.views()) {
        const Player& player = players.at(view.id);
        if (!player.spectator) {
            const Vector intent =
                player.stroll ? level(player.stroll->goal - player.position) : Vector{};
            people.push_back({-1 - static_cast<int>(player.slot),
                              navigation::Person::Kind::player,
                              player.position,
                              {},
                              intent});
        }
    }
    simulation.set_players(std::move(people));
    for (auto& body : by_index_) {
        if (body && is_about(body)) {
            body->direct(simulation, terrain);
        }
    }
    // A rehearsal may have far more bodies than a game, and no frame to keep.
    simulation.step(static_cast<double>(milliseconds) / 1000,
                    std::numeric_limits<navigation::Budget>::max());
    for (auto& body : by_index_) {
        if (body && is_about(body)) {
            body->follow(simulation);
        }
    }
}

std::span<const troupe_body> Bodies::step(std::int64_t milliseconds, const Terrain& terrain,
                                          const Players& players) {
    const bool is_plain = terrain.is_plain();
    if (!is_plain) {
        step_on_map(milliseconds, terrain, players);
    }
    reports_.clear();
    for (auto& body : by_index_) {
        if (body) {
            if (is_plain) {
                body->step(milliseconds, terrain);
            }
            reports_.push_back(body->report());
        }
    }
    return reports_;
}

Body* Bodies::find_even_if_lost(troupe_body_id id) {
    if (id.index >= by_index_.size()) {
        return nullptr;
    }
    auto& body = by_index_[id.index];
    return body && body->id().generation == id.generation ? &*body : nullptr;
}

} // namespace troupe::server_stub

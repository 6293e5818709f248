#include "server_stub/world/bodies.hpp"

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

std::span<const troupe_body> Bodies::step(std::int64_t milliseconds, const Terrain& terrain) {
    reports_.clear();
    for (auto& body : by_index_) {
        if (body) {
            body->step(milliseconds, terrain);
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

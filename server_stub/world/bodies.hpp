#pragma once

#include "server_stub/world/body.hpp"
#include "server_stub/world/players.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace troupe::server_stub {

/// Every body that the plugin has spawned and not despawned. A pointer to one lasts until the
/// next `add` or `remove`.
class Bodies {
public:
    explicit Bodies(std::optional<std::uint32_t> limit = std::nullopt) : limit_(limit) {}

    /// A body past the limit is lost: it is reported to the plugin but is not in the world.
    const Body& add(Body body);
    void remove(troupe_body_id id);

    /// Null for a stale id or a lost body.
    Body* find(troupe_body_id id);
    /// Null if the NPC has no body in the world.
    Body* of_npc(std::uint32_t npc);
    [[nodiscard]] std::vector<const Body*> in_order_of_npc() const;
    [[nodiscard]] std::optional<std::uint32_t> limit() const { return limit_; }

    /// Moves every body and reports on it. The reports last until the next step.
    std::span<const troupe_body> step(std::int64_t milliseconds, const Terrain& terrain,
                                      const Players& players);

private:
    Body* find_even_if_lost(troupe_body_id id);
    void step_on_map(std::int64_t milliseconds, const Terrain& terrain, const Players& players);

    std::optional<std::uint32_t> limit_;
    std::vector<std::optional<Body>> by_index_;
    std::map<std::uint32_t, troupe_body_id> by_npc_; ///< Leaves out the lost.
    std::vector<troupe_body> reports_;
};

} // namespace troupe::server_stub

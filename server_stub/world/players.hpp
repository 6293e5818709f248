#pragma once

#include "server_stub/world/geometry.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::server_stub {

using PlayerId = std::uint32_t;

/// The player who is there from the start.
inline constexpr std::string_view first_player_name = "admin";

/// Where a player is going by `@walk` or `@jump`.
struct Stroll {
    Vector goal;
    double speed = 0; ///< Units a second.
    bool jumps = false;
};

struct Player {
    PlayerId id = 0;
    std::uint32_t slot = 0;
    std::string name;
    std::string account;    ///< Empty if the player has none.
    bool permitted = false; ///< Holds the `npc` permission.
    bool remote = false;    ///< Is connected over the network.
    bool spectator = false;
    bool crouching = false;
    Vector position;
    double yaw = 0;
    double pitch = 0;
    std::optional<Stroll> stroll;

    /// As the plugin sees the player. It points into this one.
    [[nodiscard]] troupe_player view() const;
};

/// Everyone who is on. A reference to a player lasts until that player leaves.
class Players {
public:
    /// Gives the player an id that nobody has had, and the lowest free slot.
    PlayerId join(Player player);
    /// The one named `first_player_name`, who joins with the permission if they are not on.
    PlayerId first();
    void leave(PlayerId id);
    /// Moves those who stroll. Nothing is in their way.
    void step(std::int64_t milliseconds);

    [[nodiscard]] const Player& at(PlayerId id) const { return players_.at(id); }
    Player& edit(PlayerId id);
    [[nodiscard]] const Player* find(PlayerId id) const;
    [[nodiscard]] const Player* named(std::string_view name) const;
    [[nodiscard]] bool has_spectator_at(Vector position) const;
    [[nodiscard]] std::size_t count() const { return players_.size(); }
    [[nodiscard]] std::vector<troupe_player> views() const;

    /// Changes with every `join`, `leave` and `edit`, and when a `step` moves someone.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    std::map<PlayerId, Player> players_;
    PlayerId last_id_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace troupe::server_stub

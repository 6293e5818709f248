#pragma once

#include "routes/observation.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace troupe::routes {

/// What is known of a player for as long as they are on.
struct Guest {
    std::string name;    ///< As the host gives it, with its colours.
    std::string account; ///< Empty if the host knows none.
    std::optional<std::uint32_t> slot;
    /// Where they last stood on this map. Nothing until they have entered the game.
    std::optional<Vector> last_seen;
    Time admins_rested{}; ///< When the words that they have sent to admins stop counting.

    // These count only while they are an admin.
    bool backstage = false;
    bool possesses = false;
    std::optional<NpcNumber> speaks_as; ///< 0 if that NPC has been removed since.
    std::set<NpcNumber> listens_to;

    /// Its next line is still held back, since it was meant for the NPC.
    void lose_rank() {
        backstage = false;
        listens_to.clear();
        speaks_as = speaks_as ? std::optional{NpcNumber{}} : std::nullopt;
    }
};

/// The players who are on.
class Audience {
public:
    [[nodiscard]] std::span<const Player> players() const { return players_; }

    /// Null if that player is not on.
    [[nodiscard]] const Player* find(PlayerId id) const {
        const auto found = std::ranges::find(players_, id, &Player::id);
        return found != players_.end() ? &*found : nullptr;
    }
    [[nodiscard]] bool has(PlayerId id) const { return find(id) != nullptr; }

    void clear() {
        players_.clear();
        sorted_ = false;
    }

    /// Adds a player who is not there yet.
    void add(const Player& player) {
        players_.push_back(player);
        sorted_ = false;
    }

    void add_or_update(const Player& player);

    /// One for each of `players`.
    [[nodiscard]] const std::map<PlayerId, Guest>& guests() const { return guests_; }
    [[nodiscard]] Guest& guest(PlayerId id) { return guests_[id]; }
    void forget_those_who_left();
    void forget_sightings() {
        for (auto& [id, guest] : guests_) {
            guest.last_seen.reset();
        }
    }
    /// Another may get its number.
    void forget_npc(NpcNumber npc);

    /// Whether NPCs take notice: of no spectator, and of nobody who is backstage or in an NPC.
    [[nodiscard]] bool is_noticed(const Player& player) {
        return !player.spectator &&
               (!player.admin || (!guest(player.id).backstage && !guest(player.id).possesses));
    }
    /// Calls `visit` with each player in range who is noticed.
    void for_each_near(Vector position, double range, const auto& visit) {
        for_each_on_foot(position, range, [&](const Player& player) {
            if (is_noticed(player)) {
                visit(player);
            }
        });
    }

    /// Whether a player's body is there, noticed or not.
    bool anyone_near(Vector position, double range) {
        bool found = false;
        for_each_on_foot(position, range, [&](const Player&) { found = true; });
        return found;
    }

private:
    void for_each_on_foot(Vector position, double range, const auto& visit) {
        sort();
        auto next = std::ranges::lower_bound(by_x_, position.x - range, {}, x_of);
        for (; next != by_x_.end() && x_of(*next) <= position.x + range; ++next) {
            if (within(next->placement.position, position, range)) {
                visit(*next);
            }
        }
    }

    static double x_of(const Player& player) { return player.placement.position.x; }
    void sort();

    std::vector<Player> players_;
    std::vector<Player> by_x_;
    std::map<PlayerId, Guest> guests_;
    bool sorted_ = false;
};

} // namespace troupe::routes

#pragma once

#include "plugin/idtech3/players/roster.hpp"

namespace troupe::idtech3 {

/// Flags on waypoints, each sent to one admin alone.
///
/// They are entities that the game has not used, and are never linked into the engine's world, so
/// no trace or touch can meet them.
class Markers {
public:
    /// Replaces what that player is shown of that route, from the next `choose` on.
    void show(std::uint32_t player, std::uint32_t route, std::span<const troupe_vector> waypoints);

    /// Call it after each of the game's frames. Only players who have a permission see theirs.
    /// Returns how many entities they need.
    int choose(const GameData& game, Roster& roster, int now);
    /// Those that were chosen, on the `borrowed` entities from `first` on.
    void draw(const GameData& game, int first, int borrowed) const;

    /// Whether the game's list of models can take those of the flags.
    static bool has_room(const Engine& engine);

private:
    struct Flag {
        Vector position;
        bool first = false;
    };
    using Routes = std::map<std::uint32_t, std::vector<Flag>>;

    static std::vector<Flag> nearest(const Routes& routes, Vector eye);
    /// Names the models to the clients. False while they cannot take the news, or if there is no
    /// room.
    bool announce_models(const Engine& engine, Roster& roster, int now);

    std::map<std::uint32_t, Routes> by_player_;
    std::vector<std::pair<int, Flag>> shown_; ///< Each with its viewer's slot.
    std::array<int, 2> models_{};             ///< Their numbers when last seen, or 0.
    int pause_ = 0; ///< Frames until it looks again at a list that had no room for them.
};

} // namespace troupe::idtech3

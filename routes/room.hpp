#pragma once

#include "routes/live_cast.hpp"

#include <span>

namespace troupe::routes {

/// Hands out places to stand in: on the floor, and clear of walls, players, NPCs and each other.
class Room {
public:
    /// `movers` are about to leave where they are, so they are in nobody's way.
    Room(const LiveCast& cast, std::span<const NpcNumber> movers);

    /// The `count` free places that are nearest to `centre`, the nearest first. None is behind a
    /// wall from it, so a small room may give fewer. Rows of them lie across its yaw.
    std::vector<Vector> take(const Placement& centre, std::size_t count);
    /// The nearest, or `wanted` itself if there is none.
    Vector take_one(const Placement& wanted) {
        const std::vector<Vector> places = take(wanted, 1);
        return places.empty() ? wanted.position : places.front();
    }
    /// Whoever has that place is about to leave it.
    void vacate(Vector position);

private:
    using Column = std::pair<std::int32_t, std::int32_t>;

    void occupy(Vector position);
    [[nodiscard]] bool is_free(Vector position) const;

    const World& world_;
    std::multimap<Column, Vector> taken_;
};

} // namespace troupe::routes

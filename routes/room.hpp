#pragma once

#include "routes/live_cast.hpp"

#include <span>

namespace troupe::routes {

/// Hands out places to stand in: on the floor, and clear of walls, players, NPCs and each other.
class Room {
public:
    /// Places that are taken at once must also be clear of those who are walking by.
    enum class When : std::uint8_t { on_arrival, at_once };

    /// `movers` are about to leave where they are, so they are in nobody's way.
    Room(const LiveCast& cast, std::span<const NpcNumber> movers, When when = When::on_arrival);

    /// The `count` free places that are nearest to `centre`, the nearest first. None is behind a
    /// wall from it, so a small room may give fewer. Rows of them lie across its yaw.
    /// It looks at no more than `most_looks` places.
    std::vector<Vector> take(const Placement& centre, std::size_t count,
                             std::size_t most_looks = SIZE_MAX);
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

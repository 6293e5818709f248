#pragma once

#include "navigation/map/map.hpp"

#include <unordered_map>

namespace troupe::navigation {

/// Where a body can be and move in a map, which must outlive it.
class Solids {
public:
    /// Throws a `MapError` if the map is too large.
    explicit Solids(const Map& map);

    struct Hit {
        double fraction = 1; ///< Of the way, until it is stopped. 0 if it starts inside a solid.
        Vector normal;
        bool started_inside = false;
    };
    /// Moves a body that is `radius` wide on each side.
    [[nodiscard]] Hit sweep(Vector from, Vector to, double radius = body_radius) const;
    /// How much of a line, from 0 to 1, comes before the first opaque solid.
    [[nodiscard]] double clear_share(Vector from, Vector to) const;

    /// Where it comes to stand: a step higher, or any way lower. Nothing inside a wall, and the
    /// bottom of the world over a pit.
    [[nodiscard]] std::optional<Vector> floor_under(Vector feet) const;
    [[nodiscard]] bool is_in_hazard(Vector feet) const;
    /// Whether a body there touches a jump pad or a teleporter.
    [[nodiscard]] bool is_carried_off(Vector feet) const;
    /// The mesh comes nearer to walls than a body's box can. This is a point close by that it can
    /// reach, or else `feet`.
    [[nodiscard]] Vector clear_of_walls(Vector feet) const;

    /// The indices in `Map::solids` of those whose bounds meet `area`.
    [[nodiscard]] std::vector<std::uint32_t> near(const Box& area) const;
    [[nodiscard]] const Box& bounds() const { return bounds_; }

private:
    [[nodiscard]] Box body_at(Vector feet, double radius) const;

    const Map& map_;
    Box bounds_;
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> cells_;
};

} // namespace troupe::navigation

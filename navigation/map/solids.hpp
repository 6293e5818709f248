#pragma once

#include "navigation/map/map.hpp"
#include "navigation/map/trace.hpp"

#include <unordered_map>

namespace troupe::navigation {

/// Where a body can be and move in a map, apart from its machines. The map must outlive it.
class Solids {
public:
    /// Throws a `MapError` if the map is too large.
    explicit Solids(const Map& map);

    [[nodiscard]] const Map& map() const { return map_; }
    /// Of a standing body.
    [[nodiscard]] Box body(double radius = body_radius) const {
        return body_shape(map_.body_height, radius);
    }

    /// Shows it the solids in its way.
    void meet(Sweep& sweep) const;
    [[nodiscard]] Trace trace(Vector from, Vector to, const Box& shape) const;
    [[nodiscard]] bool has_room(Vector position, const Box& shape) const {
        return !trace(position, position, shape).starts_inside;
    }
    /// How much of a line, from 0 to 1, comes before the first opaque solid.
    [[nodiscard]] double clear_share(Vector from, Vector to) const;

    /// Whether a body there is in lava or slime, or is being hurt.
    [[nodiscard]] bool is_in_hazard(Vector position) const;
    [[nodiscard]] bool is_in_pit(Vector point) const;
    [[nodiscard]] bool is_water(Vector point) const;
    /// The jump pad or teleporter that a body touches, or comes within `margin` of. Null if none.
    [[nodiscard]] const Carrier* carrier_at(Vector position, double margin = 0) const;
    /// The mesh comes nearer to walls than a body's box can. This is a point close by that it can
    /// reach, or else `position`.
    [[nodiscard]] Vector clear_of_walls(Vector position) const;

    /// The indices in `Map::solids` of those whose bounds meet `area`.
    [[nodiscard]] std::vector<std::uint32_t> brushes_near(const Box& area) const;
    [[nodiscard]] const Box& bounds() const { return bounds_; }

private:
    void for_each_near(const Box& area, const auto& visit) const;

    const Map& map_;
    Box bounds_;
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> cells_;
};

} // namespace troupe::navigation

#pragma once

#include "navigation/map/geometry.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

class dtNavMesh;
class dtNavMeshQuery;

namespace troupe::navigation {

/// One convex piece of a map's floor, counted from 1.
using Polygon = std::uint32_t;

/// Where a body is that stands on the floor.
struct Footing {
    Polygon polygon = 0;
    Vector point;
};

/// The mesh's polygons and how they join: all that Detour is asked.
class Floor {
public:
    /// `tiles` are from `build_tiles`. Detour trusts them.
    explicit Floor(std::vector<std::string> tiles);

    /// The nearest within `reach` each way, on a polygon that has one of `flags`.
    [[nodiscard]] std::optional<Footing> footing_near(Vector point, Vector reach,
                                                      unsigned short flags = 0xFFFF) const;

    struct Edge {
        Vector from;
        Vector to;
        Polygon beyond = 0; ///< 0 where the floor ends.

        [[nodiscard]] Vector nearest_to(Vector point) const;
    };
    struct Piece {
        std::vector<Edge> edges; ///< Seen from above, the polygon is on the left of each.
        Vector centre;
        unsigned short flags = 0;
        std::uint32_t reference = 0; ///< Detour's.
    };
    [[nodiscard]] const Piece& operator[](Polygon polygon) const { return pieces_[polygon]; }
    /// One more than the last polygon.
    [[nodiscard]] Polygon end() const { return static_cast<Polygon>(pieces_.size()); }

    /// Whether a straight walk from `from` ends on that polygon, and passes no machine.
    [[nodiscard]] bool leads_straight(const Footing& from, const Footing& to) const;
    /// The shortest way through neighbouring polygons, with a point wherever it enters the next.
    /// It has both `from` and `to`.
    [[nodiscard]] std::vector<Footing> way_through(std::span<const Polygon> corridor, Vector from,
                                                   Vector to) const;

private:
    [[nodiscard]] Polygon polygon_of(std::uint32_t reference) const;
    [[nodiscard]] Piece describe(std::uint32_t reference) const;

    std::vector<std::string> tiles_;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
    std::vector<Polygon> first_of_tile_;
    std::vector<Piece> pieces_{1};
};

} // namespace troupe::navigation

#pragma once

#include "navigation/mesh/path.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

class dtNavMesh;
class dtNavMeshQuery;

namespace troupe::navigation {

/// One convex piece of a map's floor.
using Polygon = std::uint32_t;

/// A point of the floor.
struct Footing {
    Polygon polygon = 0;
    Vector point;
};

/// The mesh's polygons and how they join: all that Detour is asked.
class Floor {
public:
    /// `tiles` are from `build_tiles`. Detour trusts them.
    explicit Floor(std::vector<std::string> tiles);

    /// The nearest within `reach` each way.
    [[nodiscard]] std::optional<Footing> footing_near(Vector point, Vector reach) const;

    struct Edge {
        Vector from;
        Vector to;
        Polygon beyond = 0; ///< 0 where the floor ends.
    };
    /// Seen from above, the polygon is on the left of each.
    [[nodiscard]] std::vector<Edge> edges_of(Polygon polygon) const;

    /// Whether a straight walk from `from` ends on that polygon.
    [[nodiscard]] bool leads_straight(const Footing& from, const Footing& to) const;
    /// The shortest way through neighbouring polygons, with a point wherever it enters the next.
    /// It has `to`, and not `from`.
    [[nodiscard]] std::vector<Footing> way_through(std::span<const Polygon> corridor, Vector from,
                                                   Vector to) const;

private:
    std::vector<std::string> tiles_;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

} // namespace troupe::navigation

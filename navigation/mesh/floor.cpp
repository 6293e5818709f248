#include "navigation/mesh/floor.hpp"

#include "navigation/mesh/tiles.hpp"

#include <DetourNavMeshQuery.h>

namespace troupe::navigation {
namespace {

static_assert(std::is_same_v<Polygon, dtPolyRef>);

void check_status(dtStatus status) {
    if (dtStatusFailed(status)) {
        throw MapError{"its mesh cannot be used"};
    }
}

} // namespace

Floor::Floor(std::vector<std::string> tiles)
    : tiles_{std::move(tiles)}, mesh_{dtAllocNavMesh(), dtFreeNavMesh},
      query_{dtAllocNavMeshQuery(), dtFreeNavMeshQuery} {
    const dtNavMeshParams layout{
        {0, 0, 0}, tile_size, tile_size, most_tiles, most_polygons_of_a_tile};
    check_status(mesh_->init(&layout));
    for (std::string& tile : tiles_) {
        check_status(mesh_->addTile(reinterpret_cast<unsigned char*>(tile.data()),
                                    static_cast<int>(tile.size()), 0, 0, nullptr));
    }
    // The search has nodes of its own.
    check_status(query_->init(mesh_.get(), 64));
}

std::optional<Footing> Floor::footing_near(Vector point, Vector reach) const {
    const dtQueryFilter any;
    Polygon polygon = 0;
    Turned nearest{};
    if (length(point) <= 2 * world_edge) {
        query_->findNearestPoly(turned(point).data(), turned(reach).data(), &any, &polygon,
                                nearest.data());
    }
    // Detour goes by the bounds of a polygon, which may be much nearer than it is.
    const Vector found = unturned(nearest.data());
    return polygon != 0 && Box{point, point}.grown(reach).meets({found, found})
               ? std::optional{Footing{polygon, found}}
               : std::nullopt;
}

std::vector<Floor::Edge> Floor::edges_of(Polygon polygon) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    check_status(mesh_->getTileAndPolyByRef(polygon, &tile, &shape));
    const auto corner = [&](int index) {
        return unturned(&tile->verts[3 * shape->verts[index % shape->vertCount]]);
    };
    std::vector<Edge> edges;
    for (int side = 0; side < shape->vertCount; ++side) {
        const std::size_t before = edges.size();
        const Vector from = corner(side);
        const Vector along = corner(side + 1) - from;
        for (unsigned next = shape->firstLink; next != DT_NULL_LINK;
             next = tile->links[next].next) {
            const dtLink& link = tile->links[next];
            // Between tiles, a link has only a part of the side.
            const bool whole = link.side == 0xFF;
            if (link.edge == side) {
                edges.push_back({from + along * (whole ? 0 : link.bmin / 255.0),
                                 from + along * (whole ? 1 : link.bmax / 255.0), link.ref});
            }
        }
        if (edges.size() == before) {
            edges.push_back({from, from + along});
        }
    }
    return edges;
}

bool Floor::leads_straight(const Footing& from, const Footing& to) const {
    const dtQueryFilter any;
    std::array<Polygon, 64> passed{};
    dtRaycastHit hit{};
    hit.path = passed.data();
    hit.maxPath = passed.size();
    query_->raycast(from.polygon, turned(from.point).data(), turned(to.point).data(), &any, 0,
                    &hit);
    return std::ranges::count(passed, to.polygon) > 0;
}

std::vector<Footing> Floor::way_through(std::span<const Polygon> corridor, Vector from,
                                        Vector to) const {
    std::vector<Turned> points(2 * corridor.size() + 2);
    std::vector<Polygon> entered(points.size());
    int count = 0;
    check_status(query_->findStraightPath(
        turned(from).data(), turned(to).data(), corridor.data(), static_cast<int>(corridor.size()),
        points.front().data(), nullptr, entered.data(), &count, static_cast<int>(points.size()),
        DT_STRAIGHTPATH_ALL_CROSSINGS));
    std::vector<Footing> way;
    for (int index = 1; index + 1 < count; ++index) {
        way.push_back({entered.begin()[index], unturned(points.begin()[index].data())});
    }
    way.push_back({corridor.back(), to});
    return way;
}

} // namespace troupe::navigation

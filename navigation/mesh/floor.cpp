#include "navigation/mesh/floor.hpp"

#include "navigation/mesh/tiles.hpp"

#include <DetourNavMeshQuery.h>
#include <cstring>

namespace troupe::navigation {

namespace {

static_assert(std::is_same_v<std::uint32_t, dtPolyRef>);

void check_status(dtStatus status) {
    if (dtStatusFailed(status)) {
        throw MapError{"its mesh cannot be used"};
    }
}

// The mesh lies at a body's feet.
Turned on_mesh(Vector position) {
    return turned(position - up * origin_height);
}

Vector off_mesh(const float* point) {
    return unturned(point) + up * origin_height;
}

int polygons_in(const std::string& tile) {
    dtMeshHeader header{};
    std::memcpy(&header, tile.data(), std::min(sizeof header, tile.size()));
    return header.polyCount;
}

} // namespace

Vector Floor::Edge::nearest_to(Vector point) const {
    const Vector along = to - from;
    return from + along * std::clamp(dot(point - from, along) / std::max(dot(along, along), 1e-9),
                                     0.0, 1.0);
}

Floor::Floor(std::vector<std::string> tiles)
    : tiles_{std::move(tiles)}, mesh_{dtAllocNavMesh(), dtFreeNavMesh},
      query_{dtAllocNavMeshQuery(), dtFreeNavMeshQuery} {
    dtNavMeshParams layout{
        {0, 0, 0}, tile_size, tile_size, std::max(2, static_cast<int>(tiles_.size())), 2};
    for (const std::string& tile : tiles_) {
        layout.maxPolys = std::max(layout.maxPolys, polygons_in(tile));
    }
    check_status(mesh_->init(&layout));
    first_of_tile_.resize(static_cast<std::size_t>(layout.maxTiles));
    for (std::string& tile : tiles_) {
        dtTileRef first = 0;
        check_status(mesh_->addTile(reinterpret_cast<unsigned char*>(tile.data()),
                                    static_cast<int>(tile.size()), 0, 0, &first));
        first_of_tile_[mesh_->decodePolyIdTile(first)] = end();
        for (int index = 0; index < polygons_in(tile); ++index) {
            pieces_.push_back({.reference = first + static_cast<dtPolyRef>(index)});
        }
    }
    for (Piece& piece : std::span{pieces_}.subspan(1)) {
        piece = describe(piece.reference);
    }
    // The search has nodes of its own.
    check_status(query_->init(mesh_.get(), 64));
}

Polygon Floor::polygon_of(std::uint32_t reference) const {
    return first_of_tile_[mesh_->decodePolyIdTile(reference)] + mesh_->decodePolyIdPoly(reference);
}

Floor::Piece Floor::describe(std::uint32_t reference) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    check_status(mesh_->getTileAndPolyByRef(reference, &tile, &shape));
    const auto corner = [&](int index) {
        return off_mesh(&tile->verts[3 * shape->verts[index % shape->vertCount]]);
    };
    Piece piece{.flags = shape->flags, .reference = reference};
    for (int side = 0; side < shape->vertCount; ++side) {
        const std::size_t before = piece.edges.size();
        const Vector from = corner(side);
        const Vector along = corner(side + 1) - from;
        piece.centre = piece.centre + from * (1.0 / shape->vertCount);
        for (unsigned next = shape->firstLink; next != DT_NULL_LINK;
             next = tile->links[next].next) {
            const dtLink& link = tile->links[next];
            // Between tiles, a link has only a part of the side.
            const bool whole = link.side == 0xFF;
            if (link.edge == side) {
                piece.edges.push_back({from + along * (whole ? 0 : link.bmin / 255.0),
                                       from + along * (whole ? 1 : link.bmax / 255.0),
                                       polygon_of(link.ref)});
            }
        }
        if (piece.edges.size() == before) {
            piece.edges.push_back({from, from + along});
        }
    }
    return piece;
}

std::optional<Footing> Floor::footing_near(Vector point, Vector reach, unsigned short flags) const {
    dtQueryFilter filter;
    filter.setIncludeFlags(flags);
    dtPolyRef reference = 0;
    Turned nearest{};
    if (length(point) <= 2 * world_edge) {
        query_->findNearestPoly(on_mesh(point).data(), turned(reach).data(), &filter, &reference,
                                nearest.data());
    }
    // Detour goes by the bounds of a polygon, which may be much nearer than it is.
    const Vector found = off_mesh(nearest.data());
    return reference != 0 && Box{point, point}.grown(reach).contains(found)
               ? std::optional{Footing{polygon_of(reference), found}}
               : std::nullopt;
}

bool Floor::leads_straight(const Footing& from, const Footing& to) const {
    dtQueryFilter filter;
    filter.setExcludeFlags(machine_floor);
    std::array<dtPolyRef, 64> passed{};
    dtRaycastHit hit{};
    hit.path = passed.data();
    hit.maxPath = passed.size();
    query_->raycast(pieces_[from.polygon].reference, on_mesh(from.point).data(),
                    on_mesh(to.point).data(), &filter, 0, &hit);
    return std::ranges::count(passed, pieces_[to.polygon].reference) > 0;
}

std::vector<Footing> Floor::way_through(std::span<const Polygon> corridor, Vector from,
                                        Vector to) const {
    std::vector<dtPolyRef> references;
    for (const Polygon polygon : corridor) {
        references.push_back(pieces_[polygon].reference);
    }
    std::vector<Turned> points(2 * corridor.size() + 2);
    std::vector<dtPolyRef> entered(points.size());
    int count = 0;
    check_status(query_->findStraightPath(
        on_mesh(from).data(), on_mesh(to).data(), references.data(),
        static_cast<int>(references.size()), points.front().data(), nullptr, entered.data(), &count,
        static_cast<int>(points.size()), DT_STRAIGHTPATH_ALL_CROSSINGS));
    std::vector<Footing> way{{corridor.front(), from}};
    for (int index = 1; index + 1 < count; ++index) {
        way.push_back({polygon_of(entered.begin()[index]), off_mesh(points.begin()[index].data())});
    }
    way.push_back({corridor.back(), to});
    return way;
}

} // namespace troupe::navigation

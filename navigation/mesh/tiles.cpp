#include "navigation/mesh/tiles.hpp"

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <memory>

namespace troupe::navigation {
namespace {

constexpr float cell = 4;
/// A body then keeps 12 units from walls. With 16, the cells would close gaps that it fits through.
constexpr int radius_in_cells = 3;
constexpr int border = radius_in_cells + 3;
constexpr int cells_of_a_side = static_cast<int>(tile_size / cell) + 2 * border;
constexpr int most_corners = 6;

template <class Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

void check(bool succeeded) {
    if (!succeeded) {
        throw MapError{"it is too intricate for a mesh, or memory ran out"};
    }
}

class TileBuilder {
public:
    TileBuilder(const Map& map, const Solids& solids, int x, int y) : map_{map}, x_{x}, y_{y} {
        const Vector corner{x * tile_size, y * tile_size, -2 * world_edge};
        const double margin = border * cell;
        area_ = Box{corner, corner + Vector{tile_size, tile_size, 4 * world_edge}}.grown(
            {margin, margin, 0});
        brushes_ = solids.near(area_);
        Box filled;
        for (const std::uint32_t index : brushes_) {
            filled.add(map.solids[index].bounds);
        }
        area_.low.z = std::floor(filled.low.z / 16) * 16;
        area_.high.z = filled.high.z + 16;
        // Recast counts height in 13 bits.
        cell_height_ =
            static_cast<float>(std::max(2.0, std::ceil((area_.high.z - area_.low.z) / 8000)));
    }

    /// Empty if it has no floor.
    std::string build() && {
        if (brushes_.empty()) {
            return {};
        }
        const Owned<rcCompactHeightfield> floor = find_floor();
        const Owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
        const Owned<rcPolyMesh> mesh{rcAllocPolyMesh(), rcFreePolyMesh};
        const Owned<rcPolyMeshDetail> detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
        check(rcBuildLayerRegions(&context_, *floor, border, 1));
        check(rcBuildContours(&context_, *floor, 1.3F, 0, *contours));
        if (contours->nconts == 0) {
            return {};
        }
        check(rcBuildPolyMesh(&context_, *contours, most_corners, *mesh) &&
              mesh->npolys <= most_polygons_of_a_tile);
        check(rcBuildPolyMeshDetail(&context_, *mesh, *floor, 48, 8, *detail));
        std::fill_n(mesh->flags, mesh->npolys, 1);
        return mesh->npolys > 0 ? for_detour(*mesh, *detail) : "";
    }

private:
    [[nodiscard]] int in_cells(double height) const {
        return static_cast<int>(height / cell_height_);
    }

    void draw(rcHeightfield& field) {
        for (const std::uint32_t index : brushes_) {
            for (const auto& [a, b, c] : map_.solids[index].surface) {
                const bool is_floor = normal_to(b - a, c - a).z >= least_floor_normal;
                check(rcRasterizeTriangle(&context_, turned(a).data(), turned(b).data(),
                                          turned(c).data(),
                                          is_floor ? RC_WALKABLE_AREA : RC_NULL_AREA, field, 2));
            }
        }
    }

    Owned<rcCompactHeightfield> find_floor() {
        const int height = in_cells(map_.body_height) - 1;
        const int climb = in_cells(step_height);
        const Owned<rcHeightfield> field{rcAllocHeightfield(), rcFreeHeightField};
        check(rcCreateHeightfield(&context_, *field, cells_of_a_side, cells_of_a_side,
                                  turned(area_.low).data(), turned(area_.high).data(), cell,
                                  cell_height_));
        draw(*field);
        rcFilterLowHangingWalkableObstacles(&context_, climb, *field);
        rcFilterWalkableLowHeightSpans(&context_, height, *field);

        Owned<rcCompactHeightfield> floor{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
        check(rcBuildCompactHeightfield(&context_, height, climb, *field, *floor));
        for (const Box& hazard : map_.hazards) {
            // Only a floor that lies in it, and not one that is level with its top.
            rcMarkBoxArea(&context_, turned(hazard.low - up * step_height).data(),
                          turned(hazard.high - up * 4).data(), RC_NULL_AREA, *floor);
        }
        check(rcErodeWalkableArea(&context_, radius_in_cells, *floor));
        return floor;
    }

    [[nodiscard]] std::string for_detour(const rcPolyMesh& mesh,
                                         const rcPolyMeshDetail& detail) const {
        dtNavMeshCreateParams tile{};
        tile.verts = mesh.verts;
        tile.vertCount = mesh.nverts;
        tile.polys = mesh.polys;
        tile.polyFlags = mesh.flags;
        tile.polyAreas = mesh.areas;
        tile.polyCount = mesh.npolys;
        tile.nvp = mesh.nvp;
        tile.detailMeshes = detail.meshes;
        tile.detailVerts = detail.verts;
        tile.detailVertsCount = detail.nverts;
        tile.detailTris = detail.tris;
        tile.detailTriCount = detail.ntris;
        tile.tileX = y_;
        tile.tileY = x_;
        std::ranges::copy(mesh.bmin, std::begin(tile.bmin));
        std::ranges::copy(mesh.bmax, std::begin(tile.bmax));
        tile.walkableHeight = static_cast<float>(map_.body_height);
        tile.walkableRadius = radius_in_cells * cell;
        tile.walkableClimb = step_height;
        tile.cs = cell;
        tile.ch = cell_height_;
        unsigned char* data = nullptr;
        int size = 0;
        check(dtCreateNavMeshData(&tile, &data, &size));
        const std::unique_ptr<void, void (*)(void*)> owned{data, dtFree};
        return {data, data + size};
    }

    const Map& map_;
    int x_;
    int y_;
    Box area_;
    float cell_height_ = 0;
    std::vector<std::uint32_t> brushes_;
    rcContext context_{false};
};

} // namespace

std::vector<std::string> build_tiles(const Map& map, const Solids& solids,
                                     const Progress& progress) {
    const Box& bounds = solids.bounds();
    if (bounds.empty()) {
        throw MapError{"it has no floor"};
    }
    const auto tile_of = [](double coordinate) {
        return static_cast<int>(std::floor(coordinate / tile_size));
    };
    const int columns = tile_of(bounds.high.x) - tile_of(bounds.low.x) + 1;
    const int rows = tile_of(bounds.high.y) - tile_of(bounds.low.y) + 1;
    if (columns * rows > most_tiles) {
        throw MapError{"it is too large: the limit is the area of a square of 65536 units"};
    }
    std::vector<std::string> tiles;
    for (int index = 0; index < columns * rows; ++index) {
        progress(static_cast<double>(index) / (columns * rows));
        tiles.push_back(TileBuilder{map, solids, tile_of(bounds.low.x) + index % columns,
                                    tile_of(bounds.low.y) + index / columns}
                            .build());
    }
    std::erase(tiles, "");
    return tiles;
}

} // namespace troupe::navigation

#include "navigation/mesh/tiles.hpp"

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <bit>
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

/// Recast has given up on a tile.
struct TooIntricate : std::exception {};

void check(bool succeeded) {
    if (!succeeded) {
        throw TooIntricate{};
    }
}

// Recast's kinds of floor. Those between these two are machines', which keeps their polygons apart.
constexpr unsigned char open_area = RC_WALKABLE_AREA;
constexpr unsigned char low_area = 1;
constexpr std::size_t machine_areas = open_area - low_area - 1;

bool is_covered(const Triangle& triangle, const Machine& machine) {
    const Vector above = (triangle[0] + triangle[1] + triangle[2]) * (1.0 / 3) + up;
    return std::ranges::any_of(machine.solids, [&](const Brush& brush) {
        return std::ranges::all_of(brush.planes,
                                   [&](const Plane& plane) { return plane.height_of(above) < 0; });
    });
}

bool is_floor(const Triangle& triangle) {
    return normal_to(triangle[1] - triangle[0], triangle[2] - triangle[0]).z >= least_floor_normal;
}

class TileBuilder {
public:
    TileBuilder(const Solids& solids, int x, int y, int most_polygons)
        : map_{solids.map()}, solids_{solids}, x_{x}, y_{y}, most_polygons_{most_polygons} {
        const Vector corner{x * tile_size, y * tile_size, -2 * world_edge};
        const double margin = border * cell;
        area_ = Box{corner, corner + Vector{tile_size, tile_size, 4 * world_edge}}.grown(
            {margin, margin, 0});
        brushes_ = solids.brushes_near(area_);
        Box filled;
        for (const std::uint32_t index : brushes_) {
            filled.add(map_.solids[index].bounds);
        }
        for (const Machine& machine : map_.machines) {
            for (const Vector stop : machine.known_stops()) {
                if (machine.bounds.moved(stop).grown({body_radius, body_radius, 0}).meets(area_)) {
                    machines_.push_back({&machine, stop});
                    filled.add(machine.bounds.moved(stop));
                }
            }
        }
        area_.low.z = std::floor(filled.low.z / 16) * 16;
        area_.high.z = filled.high.z + 16;
        // Recast counts height in 13 bits.
        cell_height_ =
            static_cast<float>(std::max(2.0, std::ceil((area_.high.z - area_.low.z) / 8000)));
    }

    /// Empty if it has no floor, and none if it is too intricate.
    std::optional<std::string> build() && {
        if (brushes_.empty() && machines_.empty()) {
            return "";
        }
        // Each try has straighter outlines than the last, and leaves out larger islands.
        for (const auto& [error, island] : {std::pair{1.3F, 1}, {3.0F, 64}, {6.0F, 1024}}) {
            try {
                return outline(*find_floor(), error, island);
            } catch (const TooIntricate&) {
                continue;
            }
        }
        return std::nullopt;
    }

private:
    struct Stop {
        const Machine* machine;
        Vector offset;
    };

    std::string outline(rcCompactHeightfield& floor, float error, int smallest_island) {
        const Owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
        const Owned<rcPolyMesh> mesh{rcAllocPolyMesh(), rcFreePolyMesh};
        const Owned<rcPolyMeshDetail> detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
        // Recast's layers would join a machine's floor to the rest.
        check(rcBuildRegionsMonotone(&context_, floor, border, smallest_island,
                                     cells_of_a_side * cells_of_a_side));
        check(rcBuildContours(&context_, floor, error, 0, *contours, RC_CONTOUR_TESS_WALL_EDGES));
        if (contours->nconts == 0) {
            return {};
        }
        check(rcBuildPolyMesh(&context_, *contours, most_corners, *mesh) &&
              mesh->npolys <= most_polygons_);
        check(rcBuildPolyMeshDetail(&context_, *mesh, floor, 48, 8, *detail));
        std::transform(mesh->areas, mesh->areas + mesh->npolys, mesh->flags,
                       [](unsigned char area) {
                           if (area == open_area) {
                               return open_floor;
                           }
                           return area == low_area ? low_floor : machine_floor;
                       });
        return mesh->npolys > 0 ? for_detour(*mesh, *detail) : "";
    }

    [[nodiscard]] int in_cells(double height) const {
        return static_cast<int>(height / cell_height_);
    }

    void draw(rcHeightfield& field, const Triangle& triangle, Vector offset) {
        const auto corner = [&](std::size_t index) { return turned(triangle.at(index) + offset); };
        check(rcRasterizeTriangle(&context_, corner(0).data(), corner(1).data(), corner(2).data(),
                                  is_floor(triangle) ? open_area : RC_NULL_AREA, field, 2));
    }

    // Only its top is drawn, at each stop. Whether it is there, or in the way, is for the gates.
    void draw_deck(rcHeightfield& field, const Machine& machine, Vector offset) {
        const bool hides_first = offset != Vector{} && std::abs(offset.z) < map_.body_height &&
                                 length(level(offset)) < 2 * body_radius;
        if (!has_deck(machine) || hides_first) {
            return;
        }
        for (const Brush& brush : machine.solids) {
            for (const Triangle& triangle : brush.surface) {
                if (is_floor(triangle) && !is_covered(triangle, machine)) {
                    draw(field, triangle, offset);
                }
            }
        }
    }

    void mark(rcCompactHeightfield& floor, const Box& box, unsigned char area) {
        if (box.meets(area_)) {
            const auto within = [&](Vector point) {
                return turned({point.x, point.y, area_.nearest_to(point).z});
            };
            rcMarkBoxArea(&context_, within(box.low).data(), within(box.high).data(), area, floor);
        }
    }

    /// Recast's bodies are round, and a little too slim. The games' are square.
    [[nodiscard]] unsigned char area_at(Vector position) const {
        const auto fits = [&](double height) {
            Box shape = body_shape(height - 2 * cell_height_, (radius_in_cells - 0.25) * cell);
            // Steep stairs rise by more than a step beneath one body.
            shape.low.z += step_height;
            return solids_.has_room(position, shape) ||
                   solids_.has_room(position + up * step_height, shape);
        };
        if (fits(map_.body_height)) {
            return open_area;
        }
        return fits(crouching_height) ? low_area : RC_NULL_AREA;
    }

    void fit_bodies(rcCompactHeightfield& floor) const {
        for (int column = 0; column < floor.width * floor.height; ++column) {
            const std::div_t place = std::div(column, floor.width);
            const rcCompactCell& spans = floor.cells[column];
            for (int index = spans.index; index < spans.index + spans.count; ++index) {
                const Vector feet =
                    area_.low + Vector{(place.quot + 0.5) * cell, (place.rem + 0.5) * cell,
                                       floor.spans[index].y * double{cell_height_}};
                if (floor.areas[index] != RC_NULL_AREA) {
                    floor.areas[index] = area_at(feet + up * origin_height);
                }
            }
        }
    }

    Owned<rcCompactHeightfield> find_floor() {
        const int height = in_cells(crouching_height) - 1;
        const int climb = in_cells(step_height);
        const Owned<rcHeightfield> field{rcAllocHeightfield(), rcFreeHeightField};
        check(rcCreateHeightfield(&context_, *field, cells_of_a_side, cells_of_a_side,
                                  turned(area_.low).data(), turned(area_.high).data(), cell,
                                  cell_height_));
        for (const std::uint32_t index : brushes_) {
            for (const Triangle& triangle : map_.solids[index].surface) {
                draw(*field, triangle, {});
            }
        }
        for (const auto& [machine, offset] : machines_) {
            draw_deck(*field, *machine, offset);
        }
        rcFilterLowHangingWalkableObstacles(&context_, climb, *field);
        rcFilterWalkableLowHeightSpans(&context_, height, *field);

        Owned<rcCompactHeightfield> floor{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
        check(rcBuildCompactHeightfield(&context_, height, climb, *field, *floor));
        for (const Box& hazard : map_.hazards) {
            // Only a floor that lies in it, and not one that is level with its top.
            mark(*floor, {hazard.low - up * step_height, hazard.high - up * 4}, RC_NULL_AREA);
        }
        const auto floor_near = [&](const Box& box, double margin) {
            return Box{box.low - up * map_.body_height, box.high}.grown(
                {margin, margin, 2 * cell_height_});
        };
        // No walk may brush against these. With the erosion, that leaves a body a little room.
        for (const Carrier& carrier : map_.carriers) {
            mark(*floor, floor_near(carrier.box, 8), RC_NULL_AREA);
        }
        check(rcErodeWalkableArea(&context_, radius_in_cells, *floor));
        fit_bodies(*floor);
        for (const auto& [machine, offset] : machines_) {
            // One who waits for a deck must not be under it.
            const double margin = has_deck(*machine) ? body_radius + 4 : body_radius - 3;
            const std::size_t index = map_.index_of(*machine);
            mark(*floor, floor_near(machine->bounds.moved(offset), margin),
                 static_cast<unsigned char>(low_area + 1 + index % machine_areas));
        }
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
    const Solids& solids_;
    int x_;
    int y_;
    int most_polygons_;
    Box area_;
    float cell_height_ = 0;
    std::vector<std::uint32_t> brushes_;
    std::vector<Stop> machines_;
    rcContext context_{false};
};

} // namespace

bool has_deck(const Machine& machine) {
    constexpr double narrowest = 40;
    const Vector size = machine.bounds.size();
    return std::min(size.x, size.y) >= narrowest;
}

Tiles build_tiles(const Solids& solids, const Progress& progress) {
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
    // Detour has 22 bits for a tile and a polygon together.
    const auto most_polygons = static_cast<int>(
        (1U << 22) / std::bit_ceil(static_cast<unsigned>(std::max(columns * rows, 128))));
    Tiles tiles;
    for (int index = 0; index < columns * rows; ++index) {
        progress(static_cast<double>(index) / (columns * rows));
        auto tile = TileBuilder{solids, tile_of(bounds.low.x) + index % columns,
                                tile_of(bounds.low.y) + index / columns, most_polygons}
                        .build();
        if (!tile) {
            ++tiles.left_out;
        } else if (!tile->empty()) {
            tiles.built.push_back(std::move(*tile));
        }
    }
    return tiles;
}

} // namespace troupe::navigation

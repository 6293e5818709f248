#pragma once

#include "navigation/mesh/cache.hpp"
#include "navigation/mesh/switch_spots.hpp"

namespace troupe::navigation {

/// One map, ready to be walked.
class Level {
public:
    /// Builds the mesh, unless `cache_folder` has it: only then is `progress` never called.
    /// Throws a `MapError`.
    Level(Map map, const std::filesystem::path& cache_folder, const Progress& progress);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Solids& solids() const { return solids_; }
    [[nodiscard]] const Floor& floor() const { return *floor_; }
    /// Whether the mesh is on disk for the next time.
    [[nodiscard]] bool is_cached() const { return cached_; }
    /// Squares of the map that were too intricate to get a floor.
    [[nodiscard]] std::uint32_t tiles_left_out() const { return tiles_left_out_; }

    /// These take the number of a carrier as well.
    [[nodiscard]] std::span<const Gate> gates_of(Polygon polygon) const { return gates_[polygon]; }
    [[nodiscard]] std::span<const Link> links_from(Polygon polygon) const;
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }
    [[nodiscard]] std::optional<Gate> gate_of(const Link& link) const;

    /// The carrier that has this number among the polygons, or null.
    [[nodiscard]] const Carrier* carrier(Polygon polygon) const;
    [[nodiscard]] Polygon polygon_of(const Carrier& carrier) const;
    /// Null if there is none with that model.
    [[nodiscard]] const Machine* machine(int model) const;
    [[nodiscard]] std::span<const SwitchSpot> spots_for(const Machine& machine) const;

    /// The edges of each polygon that can be reached from a spawn point.
    [[nodiscard]] std::vector<std::vector<Floor::Edge>> plan() const;

private:
    Map map_;
    Solids solids_;
    std::optional<Floor> floor_;
    std::vector<std::vector<Gate>> gates_;
    std::vector<Link> links_; ///< In the order of the polygons that they start on.
    std::vector<std::vector<SwitchSpot>> spots_; ///< For each machine.
    std::uint32_t tiles_left_out_ = 0;
    bool cached_ = true;
};

} // namespace troupe::navigation

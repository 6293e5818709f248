#pragma once

#include "navigation/mesh/cache.hpp"
#include "navigation/mesh/search.hpp"

namespace troupe::navigation {

/// One map, ready to be walked.
class Level {
public:
    /// Builds the mesh, unless `cache_folder` has it: only then is `progress` never called.
    /// Throws a `MapError`.
    Level(std::string_view map_bytes, const std::filesystem::path& cache_folder,
          const Progress& progress);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Solids& solids() const { return solids_; }
    /// Whether the mesh is on disk for the next time.
    [[nodiscard]] bool is_cached() const { return cached_; }

    /// From the floor under `from` to the floor under `to`. Nothing if there is no way.
    [[nodiscard]] std::optional<Path> path(Vector from, Vector to) const;
    /// The same, for a body that has learnt where it gets stuck.
    [[nodiscard]] Search search(Vector from, Vector to, const Penalties& penalties) const;
    [[nodiscard]] bool has_floor(Vector feet) const;

    /// The edges of each polygon that can be reached from a spawn point.
    [[nodiscard]] std::vector<std::vector<Floor::Edge>> plan() const;

private:
    Map map_;
    Solids solids_;
    std::optional<Floor> floor_;
    Links links_;
    bool cached_ = true;
};

} // namespace troupe::navigation

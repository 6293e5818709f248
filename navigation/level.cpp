#include "navigation/level.hpp"

#include <set>

namespace troupe::navigation {

Level::Level(std::string_view map_bytes, const std::filesystem::path& cache_folder,
             const Progress& progress)
    : map_{read_map(map_bytes)}, solids_{map_} {
    constexpr double share_of_tiles = 0.8;
    const std::filesystem::path file = cache_file(cache_folder, map_bytes);
    std::optional<Survey> survey = read_cache(file);
    if (survey) {
        floor_.emplace(std::move(survey->tiles));
    } else {
        survey = {
            build_tiles(map_, solids_, [&](double done) { progress(done * share_of_tiles); })};
        progress(share_of_tiles);
        survey->links = find_links(map_, solids_, floor_.emplace(survey->tiles));
        cached_ = write_cache(file, *survey);
        progress(1);
    }
    for (const Link& link : survey->links) {
        links_.by_start.emplace(link.from.polygon, link);
        if (link.move == Move::teleport) {
            links_.teleporter_exits.push_back(link.to.point);
        }
    }
}

bool Level::has_floor(Vector feet) const {
    return floor_->footing_near(feet, {2, 2, step_height}).has_value();
}

std::optional<Path> Level::path(Vector from, Vector to) const {
    Path steps = search(from, to, {}).steps;
    return steps.empty() ? std::nullopt : std::optional{std::move(steps)};
}

Search Level::search(Vector from, Vector to, const Penalties& penalties) const {
    constexpr Vector reach{32, 32, 32};
    const auto start = solids_.floor_under(from);
    const auto end = solids_.floor_under(to);
    // On its way a body may graze a wall, or be in the middle of a jump.
    auto first = floor_->footing_near(from, reach);
    first = first || !start ? first : floor_->footing_near(*start, reach);
    const auto last = end ? floor_->footing_near(*end, reach) : std::nullopt;
    Search found = first && last ? find_steps(*floor_, links_, *first, *last, penalties) : Search{};
    if (!found.steps.empty()) {
        found.steps.push_back({*end, Move::walk, found.steps.back().link});
    }
    return found;
}

std::vector<std::vector<Floor::Edge>> Level::plan() const {
    std::set<Polygon> reached{0};
    std::vector<Polygon> found;
    const auto reach = [&](Polygon polygon) {
        if (reached.insert(polygon).second) {
            found.push_back(polygon);
        }
    };
    for (const Vector spawn : map_.spawn_points()) {
        const Vector feet = solids_.floor_under(spawn).value_or(spawn);
        reach(floor_->footing_near(feet, {32, 32, 32}).value_or(Footing{}).polygon);
    }
    std::vector<std::vector<Floor::Edge>> polygons;
    while (polygons.size() < found.size()) {
        const Polygon polygon = found[polygons.size()];
        for (const Floor::Edge& edge : polygons.emplace_back(floor_->edges_of(polygon))) {
            reach(edge.beyond);
        }
        for (auto [next, end] = links_.by_start.equal_range(polygon); next != end; ++next) {
            reach(next->second.to.polygon);
        }
    }
    return polygons;
}

} // namespace troupe::navigation

#include "navigation/level.hpp"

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
        if (link.travel == Travel::teleport) {
            links_.teleporter_exits.push_back(link.to.point);
        }
    }
}

bool Level::has_floor(Point feet) const {
    return floor_->footing_near(feet, {2, 2, step_height}).has_value();
}

std::optional<std::vector<Step>> Level::path(Point from, Point to) const {
    std::vector<Step> steps = search(from, to, {}).steps;
    return steps.empty() ? std::nullopt : std::optional{std::move(steps)};
}

Search Level::search(Point from, Point to, std::span<const Penalty> penalties) const {
    constexpr Point reach{32, 32, 32};
    const auto start = solids_.floor_under(from);
    const auto end = solids_.floor_under(to);
    // On its way a body may graze a wall, or be in the middle of a jump.
    auto first = floor_->footing_near(from, reach);
    first = first || !start ? first : floor_->footing_near(*start, reach);
    const auto last = end ? floor_->footing_near(*end, reach) : std::nullopt;
    Search found = first && last ? find_steps(*floor_, links_, *first, *last, penalties) : Search{};
    if (!found.steps.empty()) {
        found.steps.push_back({*end, Travel::walk, last->polygon});
    }
    return found;
}

} // namespace troupe::navigation

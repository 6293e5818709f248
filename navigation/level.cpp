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
        links_.emplace(link.from.polygon, link);
    }
}

std::optional<std::vector<Step>> Level::path(Point from, Point to) const {
    constexpr Point reach{32, 32, 32};
    const auto start = solids_.floor_under(from);
    const auto end = solids_.floor_under(to);
    // On its way a body may graze a wall, or be in the middle of a jump.
    auto first = floor_->footing_near(from, reach);
    first = first || !start ? first : floor_->footing_near(*start, reach);
    const auto last = end ? floor_->footing_near(*end, reach) : std::nullopt;
    auto steps = first && last ? find_steps(*floor_, links_, *first, *last) : std::nullopt;
    if (steps) {
        steps->push_back({*end});
    }
    return steps;
}

} // namespace troupe::navigation

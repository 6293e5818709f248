#include "navigation/level.hpp"

#include <set>

namespace troupe::navigation {

namespace {

Polygon start_of(const Link& link) {
    return link.from.polygon;
}

} // namespace

Level::Level(Map map, const std::filesystem::path& cache_folder, const Progress& progress)
    : map_{std::move(map)}, solids_{map_} {
    constexpr double share_of_tiles = 0.6;
    const std::filesystem::path file = cache_file(cache_folder, map_);
    std::optional<Survey> survey = read_cache(file);
    if (survey) {
        gates_ = find_gates(solids_, floor_.emplace(std::move(survey->tiles.built)));
    } else {
        survey = {build_tiles(solids_, [&](double done) { progress(done * share_of_tiles); })};
        gates_ = find_gates(solids_, floor_.emplace(survey->tiles.built));
        survey->links = find_links(solids_, *floor_, gates_, [&](double done) {
            progress(share_of_tiles + done * (1 - share_of_tiles));
        });
        std::ranges::stable_sort(survey->links, {}, start_of);
        cached_ = write_cache(file, *survey);
        progress(1);
    }
    tiles_left_out_ = survey->tiles.left_out;
    links_ = std::move(survey->links);
    gates_.resize(gates_.size() + map_.carriers.size());
    for (const Machine& machine : map_.machines) {
        spots_.push_back(find_switch_spots(solids_, *floor_, machine));
    }
}

std::span<const Link> Level::links_from(Polygon polygon) const {
    return std::ranges::equal_range(links_, polygon, {}, start_of);
}

std::optional<Gate> Level::gate_of(const Link& link) const {
    if (link.machine == 0) {
        return std::nullopt;
    }
    return Gate{&map_.machines[link.machine - 1], link.open, link.move == Move::ride};
}

const Carrier* Level::carrier(Polygon polygon) const {
    return polygon >= floor_->end() ? &map_.carriers[polygon - floor_->end()] : nullptr;
}

Polygon Level::polygon_of(const Carrier& carrier) const {
    return floor_->end() + static_cast<Polygon>(&carrier - map_.carriers.data());
}

const Machine* Level::machine(int model) const {
    const auto found =
        model == 0 ? map_.machines.end() : std::ranges::find(map_.machines, model, &Machine::model);
    return found != map_.machines.end() ? &*found : nullptr;
}

std::span<const SwitchSpot> Level::spots_for(const Machine& machine) const {
    return spots_[map_.index_of(machine)];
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
        const Trace fall = solids_.trace(spawn + up * 9, spawn - up * world_edge, solids_.body(4));
        reach(floor_->footing_near(fall.end, {32, 32, 32}).value_or(Footing{}).polygon);
    }
    std::vector<std::vector<Floor::Edge>> polygons;
    while (!found.empty()) {
        const Polygon polygon = found.back();
        found.pop_back();
        if (carrier(polygon) == nullptr) {
            for (const Floor::Edge& edge : polygons.emplace_back((*floor_)[polygon].edges)) {
                reach(edge.beyond);
            }
        }
        for (const Link& link : links_from(polygon)) {
            reach(link.to.polygon);
        }
    }
    return polygons;
}

} // namespace troupe::navigation

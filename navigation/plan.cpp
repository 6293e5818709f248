#include "navigation/level.hpp"

#include <set>

namespace troupe::navigation {

std::vector<std::vector<Floor::Edge>> Level::plan() const {
    std::set<Polygon> reached{0};
    std::vector<Polygon> found;
    const auto reach = [&](Polygon polygon) {
        if (reached.insert(polygon).second) {
            found.push_back(polygon);
        }
    };
    for (const Point spawn : map_.spawn_points()) {
        const Point feet = solids_.floor_under(spawn).value_or(spawn);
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

#include "navigation/mesh/search.hpp"

#include <queue>
#include <utility>

namespace troupe::navigation {
namespace {

/// In units of walking. A walk is safer and looks better, so it is taken unless it is much longer.
double cost_of(const Link& link) {
    const double way = length(link.to.point - link.from.point);
    if (link.move == Move::teleport) {
        return 64;
    }
    return way + (link.move == Move::drop ? 128 : 384);
}

/// The point of the edge that is nearest to `point`.
Vector nearest_on(const Floor::Edge& edge, Vector point) {
    const Vector along = edge.to - edge.from;
    return edge.from +
           along * std::clamp(dot(point - edge.from, along) / std::max(dot(along, along), 1e-9),
                              0.0, 1.0);
}

/// The cheapest way onto one polygon.
struct Entry {
    double cost = 0;
    Vector point;
    Polygon from = 0;
    const Link* link = nullptr;
    bool is_final = false;
};

using Entries = std::unordered_map<Polygon, Entry>;

Path steps_along(const Floor& floor, const Entries& entries, const Footing& from,
                 const Footing& to) {
    std::vector<Polygon> passed;
    for (Polygon polygon = to.polygon; polygon != 0; polygon = entries.at(polygon).from) {
        passed.push_back(polygon);
    }
    std::ranges::reverse(passed);
    Path steps;
    auto first = passed.begin();
    for (Vector start = from.point; first != passed.end();) {
        const auto last = std::find_if(first + 1, passed.end(), [&](Polygon polygon) {
            return entries.at(polygon).link != nullptr;
        });
        const Link* link = last != passed.end() ? entries.at(*last).link : nullptr;
        for (const auto& [polygon, point] : floor.way_through(
                 {first, last}, start, link != nullptr ? link->from.point : to.point)) {
            steps.push_back({point, Move::walk, static_cast<int>(polygon)});
        }
        if (link != nullptr) {
            start = link->to.point;
            steps.push_back({start, link->move, static_cast<int>(link->to.polygon), link->model});
        }
        first = last;
    }
    return steps;
}

} // namespace

// It is A*. What is left is at least the way to the goal, from here or from a teleporter's exit.
Search find_steps(const Floor& floor, const Links& links, const Footing& from, const Footing& to,
                  const Penalties& penalties) {
    double from_exit = HUGE_VAL;
    for (const Vector exit : links.teleporter_exits) {
        from_exit = std::min(from_exit, length(to.point - exit));
    }
    Entries entries{{from.polygon, {0, from.point}}};
    std::priority_queue<std::pair<double, Polygon>, std::vector<std::pair<double, Polygon>>,
                        std::greater<>>
        open;
    const auto offer = [&](Polygon polygon, Entry entry) {
        const auto penalty = penalties.find(static_cast<int>(polygon));
        entry.cost += penalty != penalties.end() ? penalty->second : 0;
        if (std::isinf(entry.cost)) {
            return;
        }
        const auto [known, is_new] = entries.try_emplace(polygon, entry);
        if (is_new || (!known->second.is_final && entry.cost < known->second.cost)) {
            known->second = entry;
            open.emplace(entry.cost + std::min(from_exit, length(to.point - entry.point)), polygon);
        }
    };
    for (open.emplace(0, from.polygon); !open.empty();) {
        const Polygon polygon = open.top().second;
        const Entry here = entries.at(polygon);
        const double cost = here.cost;
        open.pop();
        if (polygon == to.polygon) {
            return {steps_along(floor, entries, from, to), entries.size()};
        }
        if (std::exchange(entries.at(polygon).is_final, true)) {
            continue;
        }
        for (const Floor::Edge& edge : floor.edges_of(polygon)) {
            if (edge.beyond != 0) {
                const Vector point = nearest_on(edge, here.point);
                offer(edge.beyond, {cost + length(point - here.point) + 1, point, polygon});
            }
        }
        for (auto [next, end] = links.by_start.equal_range(polygon); next != end; ++next) {
            const Link& link = next->second;
            offer(link.to.polygon, {cost + length(link.from.point - here.point) + cost_of(link),
                                    link.to.point, polygon, &link});
        }
    }
    return {{}, entries.size()};
}

} // namespace troupe::navigation

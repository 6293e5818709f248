#include "plugin/idtech3/terrain/area_graph.hpp"

#include <algorithm>
#include <queue>

namespace troupe::idtech3 {
namespace {

/// The best way into an area that is known so far.
struct Entry {
    double cost = HUGE_VAL;
    const AreaLink* link = nullptr;
    std::size_t from_area = 0;
};

/// The detour, in units, that a body would take to be spared it.
double reluctance(Move move) {
    switch (move) {
    case Move::walk:
    case Move::crouch:
    case Move::swim:
        return 0;
    case Move::drop:
    case Move::teleport:
    case Move::jump_pad:
        return 100;
    case Move::jump:
    case Move::climb_out:
        return 200;
    case Move::ride:
        return 400;
    }
    return 0;
}

double cost_of(const AreaLink& link, Vector from, const Area& here, const Area& there) {
    constexpr double harm = 20000;
    constexpr double trespass = 1000;
    const double slowness = here.low || here.liquid ? 2 : 1;
    return length(link.start - from) * slowness +
           stretch_length(link.start, {link.end, link.move}) + reluctance(link.move) +
           (there.harmful ? harm : 0) + (there.shunned ? trespass : 0);
}

Move move_within(const Area& area) {
    if (area.low) {
        return Move::crouch;
    }
    return area.liquid ? Move::swim : Move::walk;
}

Path trace_back(const AreaGraph& areas, const std::vector<Entry>& entries, AreaPoint from,
                AreaPoint to) {
    Path path{{to.position, move_within(areas[to.area])}};
    for (std::size_t area = to.area; area != from.area; area = entries[area].from_area) {
        const AreaLink& link = *entries[area].link;
        const Move move = is_plain(link.move) && areas[area].low ? Move::crouch : link.move;
        path.push_back({link.end, move, link.number, link.model});
        path.push_back({link.start, move_within(areas[entries[area].from_area]), link.number});
    }
    path.push_back({from.position});
    std::ranges::reverse(path);
    return path;
}

} // namespace

// Dijkstra's search: teleporters leave no useful bound on the distance that is left.
std::optional<Path> search(const AreaGraph& areas, AreaPoint from, AreaPoint to,
                           const Penalties& penalties) {
    using Candidate = std::pair<double, std::size_t>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    std::vector<Entry> entries(areas.size());
    entries[from.area].cost = 0;
    open.emplace(0, from.area);
    while (!open.empty()) {
        const auto [cost, area] = open.top();
        open.pop();
        if (area == to.area) {
            return trace_back(areas, entries, from, to);
        }
        if (cost > entries[area].cost) {
            continue;
        }
        const Vector position = area == from.area ? from.position : entries[area].link->end;
        for (const AreaLink& link : areas[area].links) {
            const auto penalty = penalties.find(link.number);
            const double total = cost + cost_of(link, position, areas[area], areas[link.area]) +
                                 (penalty == penalties.end() ? 0 : penalty->second);
            if (total < entries[link.area].cost) {
                entries[link.area] = {total, &link, area};
                open.emplace(total, link.area);
            }
        }
    }
    return std::nullopt;
}

} // namespace troupe::idtech3

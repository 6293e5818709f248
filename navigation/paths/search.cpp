#include "navigation/paths/search.hpp"

#include "navigation/paths/corners.hpp"

#include <utility>

namespace troupe::navigation {

namespace {

/// In units of walking. A walk is safer and looks better, so it is taken unless it is much longer.
double cost_of(const Link& link) {
    const double way = length(link.to.point - link.from.point);
    switch (link.move) {
    case Move::walk:
        return way + 48;
    case Move::teleport:
        return 64;
    case Move::drop:
        return way + 128;
    case Move::jump_pad:
        return way + 128 + 768.0 * link.misses;
    default:
        return way + (link.style.run_up > 0 ? 640 : 384);
    }
}

} // namespace

Search::Search(const Level& level, const Footing& from, std::vector<Footing> goals, Toll toll,
               const Lessons& lessons)
    : level_{level}, from_{from}, goals_{std::move(goals)}, toll_{std::move(toll)},
      lessons_{lessons}, entries_{{from.polygon, {0, from.point}}} {
    for (const Footing& goal : goals_) {
        around_goals_.add(goal.point);
    }
    for (const Carrier& carrier : level.map().carriers) {
        if (carrier.exit) {
            from_nearest_exit_ = least_left(carrier.exit->position);
        }
    }
    leads_.emplace(0, from.polygon);
}

// What is left is at least the way to the goal, from here or from a teleporter's exit.
double Search::least_left(Vector point) const {
    return std::min(from_nearest_exit_, length(around_goals_.nearest_to(point) - point));
}

Stretch Search::stretch_of(const Link& link) const {
    return level_.links().data() - &link - 1;
}

double Search::penalty_for(Stretch stretch) const {
    const auto found = lessons_.penalties.find(stretch);
    return found != lessons_.penalties.end() ? found->second : 0;
}

double Search::toll_into(Polygon polygon, Polygon from) const {
    double toll = 0;
    for (const Gate& gate : level_.gates_of(polygon)) {
        toll +=
            toll_({gate, false, std::ranges::any_of(level_.gates_of(from), [&](const Gate& own) {
                       return own.machine == gate.machine && own.bears;
                   })});
    }
    return toll;
}

void Search::offer(Polygon polygon, Entry entry) {
    entry.cost += penalty_for(polygon) + toll_into(polygon, entry.from);
    if (std::isinf(entry.cost)) {
        return;
    }
    const auto [known, is_new] = entries_.try_emplace(polygon, entry);
    if (is_new || (!known->second.is_final && entry.cost < known->second.cost)) {
        known->second = entry;
        leads_.emplace(entry.cost + least_left(entry.point), polygon);
    }
}

void Search::look_around(Polygon polygon, const Entry& here) {
    constexpr double crouching = 4;
    double slowness = 1;
    if (level_.carrier(polygon) == nullptr) {
        const Floor::Piece& piece = level_.floor()[polygon];
        slowness = piece.flags == low_floor ? crouching : 1;
        for (const Floor::Edge& edge : piece.edges) {
            if (edge.beyond != 0) {
                const Vector point = edge.nearest_to(here.point);
                const double way = length(point - here.point) + (slowness > 1 ? 16 : 1);
                offer(edge.beyond, {here.cost + way * slowness, point, polygon});
            }
        }
    }
    for (const Link& link : level_.links_from(polygon)) {
        const bool is_plain_drop =
            link.move == Move::drop && within(level(link.from.point), level(link.to.point), 48);
        if (lessons_.is_heavy && is_leap(link.move) && link.move != Move::teleport &&
            !is_plain_drop) {
            continue;
        }
        const auto gate = level_.gate_of(link);
        const double way = link.move == Move::teleport ? 0 : length(link.from.point - here.point);
        offer(link.to.polygon,
              {here.cost + way * slowness + cost_of(link) + penalty_for(stretch_of(link)) +
                   (gate ? toll_({*gate, gate->bears, gate->bears}) : 0),
               link.to.point, polygon, &link});
    }
}

bool Search::resume(Budget& budget) {
    while (!leads_.empty() && !goal_) {
        if (budget <= 0) {
            return false;
        }
        const Polygon polygon = leads_.top().second;
        leads_.pop();
        Entry& here = entries_.at(polygon);
        if (const auto goal = std::ranges::find(goals_, polygon, &Footing::polygon);
            goal != goals_.end()) {
            goal_ = static_cast<std::size_t>(goal - goals_.begin());
        } else if (!std::exchange(here.is_final, true)) {
            budget -= 1 + std::ssize(level_.links_from(polygon)) / 4;
            look_around(polygon, here);
        }
    }
    return true;
}

// A floor that is not there yet matters more than a door, which a body merely bumps into.
std::optional<Gate> Search::main_gate_of(Polygon polygon) const {
    const auto gates = level_.gates_of(polygon);
    const auto main = std::ranges::max_element(gates, {}, [&](const Gate& gate) {
        return std::pair{toll_({gate, false, true}), gate.bears};
    });
    return main != gates.end() ? std::optional{*main} : std::nullopt;
}

Path Search::steps(Budget& budget) const {
    constexpr Budget effort_of_a_point = 6;
    const Footing& to = goals_[goal_.value_or(0)];
    std::vector<Polygon> passed;
    for (Polygon polygon = to.polygon; polygon != 0; polygon = entries_.at(polygon).from) {
        passed.push_back(polygon);
    }
    std::ranges::reverse(passed);
    Path steps;
    const auto walk = [&](std::span<const Polygon> corridor, Vector start, Vector end) {
        Polygon crossed = corridor.front();
        std::vector<Footing> way = level_.floor().way_through(corridor, start, end);
        widen_corners(level_, way);
        for (const auto& [polygon, point] : std::span{way}.subspan(1)) {
            steps.push_back(
                {.position = point,
                 .move = level_.floor()[crossed].flags == low_floor ? Move::crouch : Move::walk,
                 .polygon = polygon,
                 .stretch = polygon,
                 .gate = crossed == from_.polygon ? std::nullopt : main_gate_of(crossed)});
            crossed = polygon;
        }
    };
    auto first = passed.begin();
    for (Vector start = from_.point; first != passed.end();) {
        const auto last = std::find_if(first + 1, passed.end(), [&](Polygon polygon) {
            return entries_.at(polygon).link != nullptr;
        });
        const Link* link = last != passed.end() ? entries_.at(*last).link : nullptr;
        if (level_.carrier(*first) == nullptr) {
            walk({first, last}, start, link != nullptr ? link->from.point : to.point);
        }
        if (link != nullptr) {
            start = link->to.point;
            const auto gate = level_.gate_of(*link);
            steps.push_back({start, link->move, link->to.polygon, stretch_of(*link), link->style,
                             gate ? gate : main_gate_of(link->to.polygon)});
        }
        first = last;
    }
    budget -= effort_of_a_point * std::ssize(steps);
    return steps;
}

Vector Search::nearest_to(Vector point) const {
    Vector nearest = from_.point;
    const auto rank = [&](Vector tried) {
        return std::tuple{length(tried - point), tried.x, tried.y};
    };
    for (const auto& [polygon, entry] : entries_) {
        if (level_.carrier(polygon) == nullptr) {
            for (const Floor::Edge& edge : level_.floor()[polygon].edges) {
                nearest = std::ranges::min(nearest, edge.nearest_to(point), {}, rank);
            }
        }
    }
    return nearest;
}

} // namespace troupe::navigation

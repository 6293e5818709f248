#include "server_stub/world/walls.hpp"

#include <algorithm>
#include <utility>

namespace troupe::server_stub {
namespace {

using Span = Walls::Span;
using Wall = Walls::Wall;

constexpr double half_body_width = 15;
/// An overlap of fewer units than this is a touch that rounding has blurred.
constexpr double tolerance = 1e-6;

/// How far the wall can grow, up to half a body's width, before it covers the point.
double clearance(const Wall& wall, Vector point) {
    const double gap = std::max(
        {wall.x.low - point.x, point.x - wall.x.high, wall.y.low - point.y, point.y - wall.y.high});
    return std::clamp(gap, 0.0, half_body_width);
}

/// The fractions of a move along one axis between which it is inside the grown span.
Span fractions_inside(Span span, double growth, double from, double to) {
    const double low = span.low - growth;
    const double high = span.high + growth;
    if (std::abs(to - from) < tolerance) {
        return from > low + tolerance && from < high - tolerance ? Span{0, 1} : Span{0, 0};
    }
    const double first = (low - from) / (to - from);
    const double second = (high - from) / (to - from);
    return {std::min(first, second), std::max(first, second)};
}

/// The fraction of the move at which it enters the grown wall, if it does.
std::optional<double> entry(const Wall& wall, double growth, Vector from, Vector to) {
    const Span x = fractions_inside(wall.x, growth, from.x, to.x);
    const Span y = fractions_inside(wall.y, growth, from.y, to.y);
    const double enters = std::max({0.0, x.low, y.low});
    const double leaves = std::min({1.0, x.high, y.high});
    if (leaves <= enters || (leaves - enters) * distance_across(from, to) <= tolerance) {
        return std::nullopt;
    }
    return enters;
}

/// A wall in the way of one walk, and how far that walk keeps from it.
struct Obstacle {
    const Wall* wall;
    double growth;

    [[nodiscard]] bool blocks(Vector from, Vector to) const {
        return entry(*wall, growth, from, to).has_value();
    }
};

/// The shortest way bends only at corners, so it is found among the straight lines between them.
std::optional<std::vector<Vector>> shortest_way(const std::vector<Obstacle>& obstacles, Vector from,
                                                Vector to) {
    struct Corner {
        Vector point;
        double distance = HUGE_VAL;
        const Corner* before = nullptr;
        bool visited = false;
    };
    std::vector<Corner> corners{{from, 0}, {to}};
    for (const auto& [wall, growth] : obstacles) {
        for (const double x : {wall->x.low - growth, wall->x.high + growth}) {
            for (const double y : {wall->y.low - growth, wall->y.high + growth}) {
                corners.push_back({{x, y, to.z}});
            }
        }
    }
    while (!corners[1].visited) {
        Corner& nearest = *std::ranges::min_element(corners, {}, [&](const Corner& corner) {
            return corner.visited ? HUGE_VAL : corner.distance + distance_across(corner.point, to);
        });
        if (std::exchange(nearest.visited, true) || nearest.distance == HUGE_VAL) {
            return std::nullopt;
        }
        for (Corner& next : corners) {
            const double distance = nearest.distance + distance_across(nearest.point, next.point);
            if (distance < next.distance && !next.visited &&
                std::ranges::none_of(obstacles, [&](const Obstacle& each) {
                    return each.blocks(nearest.point, next.point);
                })) {
                next = {next.point, distance, &nearest};
            }
        }
    }
    std::vector<Vector> way;
    for (const Corner* corner = &corners[1]; corner->before != nullptr; corner = corner->before) {
        way.insert(way.begin(), corner->point);
    }
    return way;
}

} // namespace

void Walls::add(Vector corner, Vector opposite) {
    walls_.push_back({.x = {std::min(corner.x, opposite.x), std::max(corner.x, opposite.x)},
                      .y = {std::min(corner.y, opposite.y), std::max(corner.y, opposite.y)}});
}

bool Walls::contain(Vector point) const {
    return std::ranges::any_of(walls_, [&](const Wall& wall) {
        return point.x > wall.x.low && point.x < wall.x.high && point.y > wall.y.low &&
               point.y < wall.y.high;
    });
}

double Walls::trace(Vector from, Vector to) const {
    double fraction = 1;
    for (const Wall& wall : walls_) {
        fraction = std::min(fraction, entry(wall, clearance(wall, from), from, to).value_or(1));
    }
    return fraction;
}

bool Walls::leave_room_at(Vector point) const {
    return std::ranges::all_of(
        walls_, [&](const Wall& wall) { return clearance(wall, point) == half_body_width; });
}

double Walls::clear_share(Vector from, Vector to) const {
    constexpr double paint = 0.01;
    double share = 1;
    for (const Wall& wall : walls_) {
        const double growth = std::min({paint, clearance(wall, from), clearance(wall, to)});
        share = std::min(share, entry(wall, growth, from, to).value_or(1));
    }
    return share;
}

// It looks only at the walls that an earlier try has run into.
std::optional<std::vector<Vector>> Walls::way_round(Vector from, Vector to) const {
    std::vector<Obstacle> obstacles;
    std::optional way = std::vector{to};
    while (way && obstacles.size() <= most_in_the_way) {
        const std::size_t known = obstacles.size();
        for (const Wall& wall : walls_) {
            const Obstacle obstacle{&wall, std::min(clearance(wall, from), clearance(wall, to))};
            Vector start = from;
            if (std::ranges::any_of(*way, [&](Vector end) {
                    return obstacle.blocks(std::exchange(start, end), end);
                })) {
                obstacles.push_back(obstacle);
            }
        }
        if (obstacles.size() == known) {
            return way;
        }
        way =
            obstacles.size() <= most_in_the_way ? shortest_way(obstacles, from, to) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace troupe::server_stub

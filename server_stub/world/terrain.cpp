#include "server_stub/world/terrain.hpp"

#include <algorithm>
#include <optional>

namespace troupe::server_stub {
namespace {

using Span = Terrain::Span;
using Wall = Terrain::Wall;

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

} // namespace

void Terrain::add_wall(Vector corner, Vector opposite) {
    walls_.push_back({.x = {std::min(corner.x, opposite.x), std::max(corner.x, opposite.x)},
                      .y = {std::min(corner.y, opposite.y), std::max(corner.y, opposite.y)}});
    ++revision_;
}

void Terrain::remove_walls() {
    walls_.clear();
    ++revision_;
}

bool Terrain::has_path(Vector from, Vector to) const {
    return std::ranges::none_of(walls_, [&](const Wall& wall) {
        const double growth = std::min(clearance(wall, from), clearance(wall, to));
        return entry(wall, growth, from, to).has_value();
    });
}

bool Terrain::is_in_wall(Vector point) const {
    return std::ranges::any_of(walls_, [&](const Wall& wall) {
        return point.x > wall.x.low && point.x < wall.x.high && point.y > wall.y.low &&
               point.y < wall.y.high;
    });
}

double Terrain::trace(Vector from, Vector to) const {
    double fraction = 1;
    for (const Wall& wall : walls_) {
        fraction = std::min(fraction, entry(wall, clearance(wall, from), from, to).value_or(1));
    }
    return fraction;
}

} // namespace troupe::server_stub

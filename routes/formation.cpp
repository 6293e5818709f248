#include "routes/formation.hpp"

#include <algorithm>
#include <array>

namespace troupe::routes {
namespace {

/// Rows of three: straight behind, and to either side.
Station station_in_fan(std::size_t rank, double distance) {
    constexpr std::array<double, 3> sides{0, 1, -1};
    const std::size_t row = rank / sides.size();
    const double radius = distance + file_spacing * static_cast<double>(row);
    const double angle = sides[rank % sides.size()] * std::min(file_spacing / radius, 1.5);
    return {-std::cos(angle) * radius, -std::sin(angle) * radius};
}

} // namespace

Station station_in(Formation formation, std::size_t rank, double distance) {
    const double spacing = std::max(distance, elbow_room);
    const std::size_t pair = rank / 2 + 1;
    const double out = spacing * static_cast<double>(pair);
    const double side = rank % 2 == 0 ? -1 : 1;
    switch (formation) {
    case Formation::line:
        return {0, side * out};
    case Formation::column:
        return {-spacing * static_cast<double>(rank + 1), 0};
    case Formation::wedge:
        return {-out / std::numbers::sqrt2, side * out / std::numbers::sqrt2};
    case Formation::fan:
        break;
    }
    return station_in_fan(rank, distance);
}

} // namespace troupe::routes

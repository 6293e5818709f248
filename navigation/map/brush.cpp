#include "navigation/map/brush.hpp"

namespace troupe::navigation {
namespace {

using Face = std::vector<Vector>;

Face whole_of(const Plane& plane) {
    const Vector across =
        normal_to(std::abs(plane.normal.z) > 0.9 ? Vector{1, 0, 0} : up, plane.normal);
    const Vector one = across * (2 * world_edge);
    const Vector other = cross(plane.normal, one);
    const Vector centre = plane.normal * plane.distance;
    return {centre - one - other, centre + one - other, centre + one + other, centre - one + other};
}

Face part_behind(const Face& face, const Plane& plane) {
    constexpr double on_it = 0.01;
    Face part;
    for (std::size_t index = 0; index < face.size(); ++index) {
        const Vector from = face[index];
        const Vector to = face[(index + 1) % face.size()];
        const double start = plane.height_of(from);
        const double end = plane.height_of(to);
        if (start <= on_it) {
            part.push_back(from);
        }
        if ((start > on_it && end < -on_it) || (start < -on_it && end > on_it)) {
            part.push_back(from + (to - from) * (start / (start - end)));
        }
    }
    return part;
}

// Without these, a box would be stopped far from a sharp corner.
void add_planes_of_bounds(Brush& brush) {
    for (const Vector axis : {Vector{1, 0, 0}, Vector{0, 1, 0}, up}) {
        for (const Plane plane : {Plane{axis, dot(axis, brush.bounds.high)},
                                  Plane{axis * -1, -dot(axis, brush.bounds.low)}}) {
            if (std::ranges::count(brush.planes, plane.normal, &Plane::normal) == 0) {
                brush.planes.push_back(plane);
            }
        }
    }
}

void add_facet(std::vector<Brush>& brushes, const Triangle& corners) {
    const Vector normal = normal_to(corners[1] - corners[0], corners[2] - corners[0]);
    if (normal == Vector{}) {
        return;
    }
    // Which side is outside depends on how the patch was drawn, so both are.
    Brush brush{{{normal, dot(normal, corners[0])}, {normal * -1, -dot(normal, corners[0])}},
                {corners, {corners[2], corners[1], corners[0]}}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vector outward = normal_to(corners.at((index + 1) % 3) - corners.at(index), normal);
        brush.planes.push_back({outward, dot(outward, corners.at(index))});
        brush.bounds.add(corners.at(index));
    }
    add_planes_of_bounds(brush);
    brushes.push_back(std::move(brush));
}

Vector on_curve(Vector start, Vector control, Vector end, double part) {
    return start * ((1 - part) * (1 - part)) + control * (2 * part * (1 - part)) +
           end * (part * part);
}

/// One of the three by three pieces of a patch.
struct Piece {
    std::span<const Vector> controls;
    std::size_t width;

    [[nodiscard]] Vector at(double across, double down) const {
        const auto row = [&](std::size_t first) {
            return on_curve(controls[first], controls[first + 1], controls[first + 2], across);
        };
        return on_curve(row(0), row(width), row(2 * width), down);
    }

    /// How many straight parts follow the curves that go by `along` within a few units.
    [[nodiscard]] int parts(std::size_t along, std::size_t beside) const {
        double bulge = 0;
        for (const std::size_t first : {std::size_t{0}, beside, 2 * beside}) {
            bulge = std::max(bulge, length(controls[first + along] -
                                           (controls[first] + controls[first + 2 * along]) * 0.5) /
                                        2);
        }
        return static_cast<int>(std::clamp(std::ceil(std::sqrt(bulge / 3)), 1.0, 8.0));
    }
};

} // namespace

Brush brush_within(std::vector<Plane> planes) {
    Brush brush{std::move(planes)};
    for (const Plane& side : brush.planes) {
        Face face = whole_of(side);
        for (const Plane& other : brush.planes) {
            face = &other == &side ? face : part_behind(face, other);
        }
        for (std::size_t index = 2; index < face.size(); ++index) {
            brush.surface.push_back({face[0], face[index - 1], face[index]});
            for (const Vector corner : brush.surface.back()) {
                brush.bounds.add(corner);
            }
        }
    }
    if (!brush.bounds.empty()) {
        add_planes_of_bounds(brush);
    }
    return brush;
}

std::vector<Brush> brushes_of_patch(std::span<const Vector> controls, std::size_t width) {
    std::vector<Brush> brushes;
    for (std::size_t row = 0; row + 2 < controls.size() / width; row += 2) {
        for (std::size_t column = 0; column + 2 < width; column += 2) {
            const Piece piece{controls.subspan(row * width + column), width};
            const int across = piece.parts(1, width);
            const int down = piece.parts(width, 1);
            for (int cell = 0; cell < across * down; ++cell) {
                const std::div_t cell_at = std::div(cell, across);
                const auto corner = [&](double right, double lower) {
                    return piece.at((cell_at.rem + right) / across, (cell_at.quot + lower) / down);
                };
                add_facet(brushes, {corner(0, 0), corner(1, 0), corner(1, 1)});
                add_facet(brushes, {corner(0, 0), corner(1, 1), corner(0, 1)});
            }
        }
    }
    return brushes;
}

} // namespace troupe::navigation

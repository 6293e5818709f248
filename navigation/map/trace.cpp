#include "navigation/map/trace.hpp"

namespace troupe::navigation {

Sweep::Sweep(Vector from, Vector to, const Box& shape)
    : from_{from}, way_{to - from}, shape_{shape}, area_{shape.moved(from)} {
    area_.add(shape.moved(to));
    area_ = area_.grown({1, 1, 1});
}

void Sweep::meet(const Brush& brush, Vector offset, int machine) {
    // It stops this far from what it hits, so that its next move starts outside.
    constexpr double skin = 0.125;
    const Vector middle = from_ + shape_.centre() - offset;
    // A box that has been put right on a floor is not in it, however that is rounded.
    constexpr double tolerance = 0.001;
    const Vector extent = shape_.size() * 0.5;
    double enters = -1;
    double leaves = 1;
    Vector normal;
    bool starts_inside = true;
    for (const Plane& plane : brush.planes) {
        const Vector facing{std::abs(plane.normal.x), std::abs(plane.normal.y),
                            std::abs(plane.normal.z)};
        const double start = plane.height_of(middle) - dot(facing, extent) + tolerance;
        const double end = start + dot(plane.normal, way_);
        if (start >= 0 && end >= std::min(start, skin) - 1e-9) {
            return;
        }
        starts_inside = starts_inside && start < 0;
        if (start >= 0 && std::max((start - skin) / (start - end), 0.0) > enters) {
            enters = std::max((start - skin) / (start - end), 0.0);
            normal = plane.normal;
        } else if (start < 0 && end > 0) {
            leaves = std::min(leaves, start / (start - end));
        }
    }
    if (starts_inside && !trace_.starts_inside) {
        trace_ = {.fraction = 0, .starts_inside = true, .machine = machine};
    } else if (!starts_inside && enters < leaves && enters < trace_.fraction) {
        trace_ = {.fraction = enters, .normal = normal, .machine = machine};
    }
}

Trace Sweep::result() const {
    Trace trace = trace_;
    trace.end = from_ + way_ * trace.fraction;
    return trace;
}

} // namespace troupe::navigation

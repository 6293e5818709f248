#pragma once

#include "navigation/map/brush.hpp"

namespace troupe::navigation {

/// How far a box gets along a line.
struct Trace {
    double fraction = 1; ///< 0 if it starts inside a solid.
    Vector end;
    Vector normal;
    bool starts_inside = false;
    int machine = 0; ///< The model of what stopped it, or 0 for the map itself.

    [[nodiscard]] bool is_clear() const { return fraction == 1 && !starts_inside; }
    [[nodiscard]] bool ends_on_floor() const {
        return !starts_inside && fraction < 1 && normal.z >= least_floor_normal;
    }
};

/// A box on its way along a line, which each brush that it is shown may cut short.
class Sweep {
public:
    Sweep(Vector from, Vector to, const Box& shape);

    /// All that it may touch.
    [[nodiscard]] const Box& area() const { return area_; }
    /// The brush is `offset` from where it was drawn.
    void meet(const Brush& brush, Vector offset = {}, int machine = 0);
    [[nodiscard]] Trace result() const;

private:
    Vector from_;
    Vector way_;
    Box shape_;
    Box area_;
    Trace trace_;
};

} // namespace troupe::navigation

#pragma once

#include "navigation/map/machinery.hpp"
#include "navigation/map/trace.hpp"

namespace troupe::navigation {

/// A map as it is now, with its machines and without its people: a game's, or a simulated one.
class World {
public:
    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    virtual ~World() = default;

    /// Of a standing body.
    [[nodiscard]] virtual Box body() const = 0;
    [[nodiscard]] virtual Trace trace(Vector from, Vector to, const Box& shape) const = 0;
    [[nodiscard]] virtual double gravity() const = 0;
    [[nodiscard]] virtual bool is_liquid(Vector point) const = 0;
    /// How far it is from its first stop. None while it is absent.
    [[nodiscard]] virtual std::optional<Vector> offset_of(const Machine& machine) const = 0;

    /// Whether a body there swims. At the surface, it bobs with all but its legs in the air.
    [[nodiscard]] bool bears_swimmer(Vector position, bool grounded) const {
        return is_liquid(position - up * (grounded ? 0 : 20));
    }
};

} // namespace troupe::navigation

#pragma once

#include "navigation/mesh/links.hpp"
#include "navigation/motion/physics.hpp"

namespace troupe::navigation {

/// Lets a simulated body try leaps, in a world whose machines stand still.
class Trials {
public:
    Trials(const MapWorld& world, const Floor& floor) : world_{world}, floor_{floor} {}

    /// Where a body that is meant for that point of the mesh stands. None if it does not fit.
    [[nodiscard]] std::optional<Stance> stand_near(Vector point) const;
    /// A body that touches the carrier at `position` or above it, as it is sent off.
    [[nodiscard]] std::optional<Stance> enter(const Carrier& carrier, Vector position) const;
    [[nodiscard]] Polygon polygon_of(const Carrier& carrier) const;

    struct Landing {
        Footing footing; ///< On the floor, or in a carrier.
        bool flew = false;
    };
    /// Where a body ends up that sets off so from the polygon `from`, and never steers. In the air
    /// it gains `drift` each second. None if it is hurt, stopped, or lands off the mesh.
    [[nodiscard]] std::optional<Landing> explore(Stance stance, Polygon from,
                                                 const LeapStyle& style, Vector drift = {}) const;
    /// The points that a body passes as it is steered along the link. None if it misses its end.
    [[nodiscard]] std::optional<std::vector<Vector>> rehearse(Stance stance,
                                                              const Link& link) const;

private:
    /// What has taken the body in its last frame, unless that is the polygon `from` still.
    [[nodiscard]] const Carrier* taker_of(const Stance& stance, Vector before, Polygon from) const;
    /// A pad that is entered from the wrong side may throw a body at a wall, or short.
    [[nodiscard]] bool can_come_down(const Stance& launched, Polygon pad) const;
    [[nodiscard]] bool has_fall_between(Vector from, Vector to) const;
    [[nodiscard]] bool is_lost(const Stance& stance) const;
    [[nodiscard]] std::optional<Footing> footing_of(const Stance& stance) const;

    const MapWorld& world_;
    const Floor& floor_;
};

/// The carrier that has just launched or teleported a body, which was at `before`. Null if the map
/// has no such one.
const Carrier* carrier_of(const Solids& solids, const Stance& stance, Vector before);

} // namespace troupe::navigation

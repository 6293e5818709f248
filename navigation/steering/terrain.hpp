#pragma once

#include "plugin/idtech3/terrain/ways.hpp"

namespace troupe::idtech3 {

/// How far a body is raised, in turn, until it fits. A position may be a spectator's camera, or
/// come from a scene that measures at the feet.
constexpr auto placing_lifts = std::to_array<double>({0, 1, 8, 18, 25, 36, 48, -16, -32});

/// No way at all, and then eight level ones.
constexpr auto compass = std::to_array<Vector>({{},
                                                {1, 0},
                                                {-1, 0},
                                                {0, 1},
                                                {0, -1},
                                                {0.707, 0.707},
                                                {-0.707, 0.707},
                                                {0.707, -0.707},
                                                {-0.707, -0.707}});

/// The map, without the people on it: where a body can stand and step, as the engine traces it.
class Terrain {
public:
    explicit Terrain(const GameData& game) : game_{game}, ways_{game} {}

    [[nodiscard]] Ways& ways() { return ways_; }
    [[nodiscard]] const Ways& ways() const { return ways_; }

    /// Where a body can be that counts as being at `goal`.
    [[nodiscard]] std::optional<Vector> footing_near(Vector goal) const;
    /// Where a straight walk towards `to` ends up, if nothing stops, drops or harms the body.
    [[nodiscard]] std::optional<Vector> walk(Vector from, Vector to) const;
    [[nodiscard]] bool is_in_walkable_view(Vector from, Vector to) const;
    [[nodiscard]] bool is_under_water(Vector point) const;
    [[nodiscard]] bool is_in_pit(Vector point) const;
    /// The normal of the floor within a step of a body at `point`. None at the brink of a drop.
    [[nodiscard]] std::optional<Vector> floor_at(Vector point) const;
    /// Whether a body at `point` would fall or slide further than two steps.
    [[nodiscard]] bool is_over_drop(Vector point) const;
    /// Slides a standing body.
    [[nodiscard]] Trace slide(Vector from, Vector to) const;

    [[nodiscard]] const Machinery& machinery() const { return ways_.machinery(); }
    [[nodiscard]] const Physics& physics() const { return game_.spec().physics; }
    [[nodiscard]] const GameSpec& spec() const { return game_.spec(); }

private:
    [[nodiscard]] std::optional<Vector> footing_below(Vector point, double lowest) const;

    const GameData& game_;
    Ways ways_;
};

} // namespace troupe::idtech3

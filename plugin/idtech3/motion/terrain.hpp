#pragma once

#include "plugin/idtech3/motion/area_graph.hpp"
#include "plugin/idtech3/motion/bot_library.hpp"
#include "plugin/idtech3/motion/machinery.hpp"
#include "plugin/idtech3/motion/mesh.hpp"

#include <memory>

namespace troupe::idtech3 {

/// How far a body is raised, in turn, until it fits. A position may be a spectator's camera, or
/// come from a scene that measures at the feet.
constexpr auto placing_lifts = std::to_array<double>({0, 1, 8, 18, 25, 36, 48, -16, -32});

/// The map, without the people on it: where a body can stand, and how it gets there.
class Terrain {
public:
    explicit Terrain(const Game& game);

    void begin_frame(int milliseconds);
    /// Takes the bot library's areas or else a mesh, once that is there. False while it is awaited.
    bool load();
    /// Whether this frame's searches have taken long enough that others should wait for the next.
    [[nodiscard]] bool is_busy() const;

    [[nodiscard]] bool has_navigation() const { return !areas_.empty() || has_mesh_; }
    /// Why it never will, or "".
    [[nodiscard]] std::string failure() const { return mesh_ ? mesh_->failure() : ""; }

    /// Without navigation, every path is a straight line.
    [[nodiscard]] std::optional<Path> find_path(Vector from, Vector to,
                                                const Penalties& penalties) const;
    /// Where a body can be that counts as being at `goal`.
    [[nodiscard]] std::optional<Vector> footing_near(Vector goal) const;
    /// Where a straight walk towards `to` ends up, if nothing stops, drops or harms the body.
    [[nodiscard]] std::optional<Vector> walk(Vector from, Vector to) const;
    [[nodiscard]] bool is_in_walkable_view(Vector from, Vector to) const;
    [[nodiscard]] bool is_under_water(Vector point) const;
    /// Whether a body there is in lava or slime, or on a jump pad or a teleporter.
    [[nodiscard]] bool is_hazard(Vector point) const;
    [[nodiscard]] bool is_in_pit(Vector point) const;
    /// Whether the navigation leads through `point`, whatever a standing body would bump into.
    [[nodiscard]] bool is_navigable(Vector point) const;
    /// The normal of the floor within a step of a body at `point`. None at the brink of a drop.
    [[nodiscard]] std::optional<Vector> floor_at(Vector point) const;
    /// Whether a body at `point` would fall or slide further than two steps.
    [[nodiscard]] bool is_over_drop(Vector point) const;
    /// Slides a standing body.
    [[nodiscard]] Trace slide(Vector from, Vector to) const;

    [[nodiscard]] const Machinery& machinery() const { return *machinery_; }
    [[nodiscard]] const Physics& physics() const { return game_.dialect().physics; }
    [[nodiscard]] const Dialect& dialect() const { return game_.dialect(); }

private:
    void turn_to_mesh();
    [[nodiscard]] std::size_t area_at(Vector point) const;
    [[nodiscard]] std::size_t linked_area_near(Vector point) const;
    [[nodiscard]] std::optional<Path> path_off_platform(Vector from, Place end,
                                                        const Penalties& penalties) const;
    [[nodiscard]] bool is_on_machine(Vector point) const;
    [[nodiscard]] std::optional<Vector> footing_below(Vector point, double lowest) const;

    const Game& game_;
    std::optional<BotLibrary> library_; ///< None if the map has no areas.
    AreaGraph areas_;
    std::optional<Mesh> mesh_;
    bool has_mesh_ = false;
    int waited_milliseconds_ = 0;
    mutable std::size_t effort_ = 0; ///< Polygons searched in this frame.
    std::unique_ptr<Machinery> machinery_;
};

} // namespace troupe::idtech3

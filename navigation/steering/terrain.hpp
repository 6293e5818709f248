#pragma once

#include "navigation/paths/search.hpp"
#include "navigation/steering/people.hpp"

namespace troupe::navigation {

/// How far a body is raised, in turn, until it fits. A position may be a spectator's camera, or
/// come from a scene that measures at the feet. The games let one fall through a curved floor
/// that is put right on it.
constexpr auto placing_lifts = std::to_array<double>({1, 0, 8, 18, 25, 36, 48, -16, -32});

/// What all the bodies on one map share: where they can stand and step, as its world traces it, its
/// mesh, and the time that a frame has for searching that.
class Terrain {
public:
    Terrain(const World& world, People& people) : world_{world}, people_{people} {}

    /// Until this is called, bodies wait. With null there is no mesh, and they walk straight.
    void use(const Level* level);
    [[nodiscard]] bool awaits_mesh() const { return awaits_mesh_; }
    [[nodiscard]] const Level* mesh() const { return level_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] People& people() const { return people_; }

    /// About a millisecond's worth.
    static constexpr Budget budget_of_a_frame = 1000;
    void begin_frame(Budget budget = budget_of_a_frame);
    [[nodiscard]] Budget& budget() { return budget_; }
    /// Charges a look for a short cut, that many units long, unless the frame has had its share.
    /// Looks have a budget of their own, so that they never hold up a search.
    bool affords_look(double units) {
        const bool affords = for_looks_ > 0;
        for_looks_ -= affords ? static_cast<Budget>(units) : 0;
        return affords;
    }

    /// An admin has set off the map's entities of that name.
    void note_fired(std::string_view name);
    /// A walk's own, with what all bodies know.
    [[nodiscard]] Lessons with_common(Lessons lessons) const;

    /// Slides a standing body.
    [[nodiscard]] Trace slide(Vector from, Vector to) const {
        return world_.trace(from, to, world_.body());
    }
    /// Null for the map itself.
    [[nodiscard]] const Machine* machine(int model) const;
    /// Whether a body there is in lava or slime, or on a jump pad or a teleporter.
    [[nodiscard]] bool is_hazard(Vector position) const;
    /// Whether the mesh leads through `position`, whatever a standing body would bump into.
    [[nodiscard]] bool has_floor(Vector position) const;

    /// Where a body is put that is meant for `position`.
    [[nodiscard]] Vector standing_room_near(Vector position) const;
    /// Where a body can be that counts as being at `goal`.
    [[nodiscard]] std::optional<Vector> footing_near(Vector goal) const;
    enum class Tread : std::uint8_t {
        any,
        firm, ///< With floor under the body's middle, and not just under its heels.
    };
    /// Where a straight walk towards `to` ends up, if nothing stops, drops or harms the body, and
    /// it steps on no machine that might leave with it.
    [[nodiscard]] std::optional<Vector> walk(Vector from, Vector to,
                                             Tread tread = Tread::any) const;
    [[nodiscard]] bool is_in_walkable_view(Vector from, Vector to, Tread tread = Tread::any) const;
    /// The normal of the floor within a step of a body at `point`. None at the brink of a drop.
    [[nodiscard]] std::optional<Vector> floor_at(Vector point) const;
    /// Whether a body at `point` would fall or slide further than two steps.
    [[nodiscard]] bool is_over_drop(Vector point) const;

    /// Where a body that stands at `position` joins the mesh.
    [[nodiscard]] std::optional<Footing> onto_mesh(Vector position) const;

private:
    [[nodiscard]] std::optional<Vector> footing_below(Vector point, double lowest) const;
    /// From a ledge that is too narrow for the mesh.
    [[nodiscard]] std::optional<Footing> way_down(Vector position) const;
    [[nodiscard]] bool is_shut(Polygon polygon) const;

    const World& world_;
    People& people_;
    const Level* level_ = nullptr;
    bool awaits_mesh_ = true;
    /// No game says whether these are still locked. One counts as unlocked once it has moved.
    std::vector<const Machine*> locked_doors_;
    std::set<const Machine*> unlocked_doors_;
    Budget budget_ = budget_of_a_frame;
    Budget for_looks_ = budget_of_a_frame;
};

} // namespace troupe::navigation

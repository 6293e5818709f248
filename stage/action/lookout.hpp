#pragma once

#include "routes/live_cast.hpp"
#include "stage/scene/scene.hpp"

#include <functional>

namespace troupe::stage {

/// Notices who enters a place, leaves it, or comes near an NPC. In a frame it looks at the zones
/// that have a player in or near them, and at the others in turn: the faster players move, the
/// more.
class Lookout {
public:
    using Report = std::function<void(routines::TriggerId, routes::PlayerId, NpcNumber)>;

    Lookout(const Scene& scene, routes::LiveCast& cast, Report report)
        : scene_{scene}, cast_{cast}, report_{std::move(report)} {}

    /// Call it when triggers, places or NPCs have changed. Whoever is in a new zone has not come.
    void survey();
    void clear();
    /// A player has moved that far.
    void note_step(double length) { longest_step_ = std::max(longest_step_, length); }
    void look();

private:
    using Visitor = std::pair<NpcNumber, routes::PlayerId>;

    struct Zone {
        routines::TriggerId trigger{};
        routines::Event event;
        Vector centre; ///< Of a place.
        double radius = 0;
        NpcList npcs;
        std::vector<Visitor> inside;
        bool is_hot = false; ///< A player is not far.
        Time next_look{};    ///< After someone near was out of sight.
    };

    /// Nothing for a trigger that has none.
    [[nodiscard]] std::optional<Zone> zone_of(routines::TriggerId id,
                                              const routines::Trigger& trigger) const;
    /// Notes who is in it now, and whether it is hot.
    void look_at(Zone& zone, bool reports);
    void look_at_place(Zone& zone);
    void look_round(Zone& zone, NpcNumber npc, bool may_look);

    const Scene& scene_;
    routes::LiveCast& cast_;
    Report report_;
    std::map<routines::TriggerId, Zone> zones_;
    std::vector<Zone*> hot_;
    std::vector<Zone*> in_turn_;
    std::size_t turn_ = 0;
    std::vector<Visitor> found_;
    double longest_step_ = 0; ///< Since the last look.
    std::size_t looks_for_all_ = 0;
};

} // namespace troupe::stage

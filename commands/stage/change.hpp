#pragma once

#include "commands/stage/scene.hpp"
#include "routes/direction.hpp"

namespace troupe::commands {

struct RouteEdit {
    routes::RouteId id{};
    routes::Route after;
    bool recorded = false; ///< A waypoint was edited, if only to what it was.
    routes::Route before;
};

struct NpcEdit {
    routes::NpcNumber number{};
    std::optional<routes::Npc> after;
    routes::direction::Intent intent;
    /// The leader that this change removes, and whose place on its route this NPC takes.
    std::optional<routes::NpcNumber> succeeds;
    std::optional<routes::Npc> before;
};

/// The records that one command touches, each at most once. The command says what they are
/// `after` it, and `write` fills in what they were `before`.
struct Change {
    std::vector<RouteEdit> routes;
    std::vector<NpcEdit> npcs;
    /// The touched NPCs start again with new bodies, however like the old ones they are.
    bool fresh_start = false;

    [[nodiscard]] bool empty() const { return routes.empty() && npcs.empty(); }
};

void write(Change& change, Scene& scene);
/// The same with less copying, where nobody needs the change afterwards.
void write_for_good(Change change, Scene& scene);

/// What takes a change that has been written back again.
Change reversed(const Change& change);

/// The change that turns `from` into `to` and starts all of it anew.
Change replacement(const Scene& from, const Scene& to);

} // namespace troupe::commands

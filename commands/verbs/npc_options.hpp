#pragma once

#include "commands/verbs/option.hpp"

namespace troupe::commands {

struct NpcDraft {
    routes::Npc record;
    std::optional<routes::NpcNumber> number; ///< A spawn has none until it is given or chosen.
    routes::direction::Intent intent;

    Reply notes;
};

const Options<NpcDraft>& npc_options();
/// `id`, and then those of `npc_options`.
const Options<NpcDraft>& spawn_options();

/// Objects to a route that is too short to walk.
Verdict check_walkable(const Scene& scene, routes::RouteId route);

} // namespace troupe::commands

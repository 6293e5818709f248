#include "commands/stage/scene.hpp"

namespace troupe::commands {

const routes::Route& Scene::route(routes::RouteId id) const {
    static const routes::Route unused;
    const auto found = routes.find(id);
    return found == routes.end() ? unused : found->second;
}

std::vector<routes::NpcNumber> Scene::npcs_on(routes::RouteId id) const {
    std::vector<routes::NpcNumber> npcs;
    for (const auto& [number, npc] : cast.members()) {
        if (npc.route == id) {
            npcs.push_back(number);
        }
    }
    return npcs;
}

} // namespace troupe::commands

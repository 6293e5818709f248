#pragma once

#include "routes/world.hpp"
#include "stage/scene/change.hpp"
#include "stage/scene/settings.hpp"

/// What no scene on a stage may have. Each fault is worded as a line of a reply.
namespace troupe::stage {

/// What a scene must fit into.
struct Limits {
    const Settings& settings;
    const routes::World& world;
};

struct Flaw {
    std::optional<NpcNumber> npc; ///< The one whose activity has it, if it is one's.
    std::string fault;
};

/// All that keeps `scene` from being played, or from being loaded once saved.
std::vector<Flaw> flaws_of(const Scene& scene, Limits limits);
/// Those that the change would bring to a scene that has none. It copies nothing.
std::vector<Flaw> flaws_after(const Change& change, const Scene& scene, Limits limits);

std::optional<std::string> too_many_npcs(std::size_t npcs, const Settings& settings);
/// If the change would leave more NPCs that always need a body than the host has bodies.
std::optional<std::string> too_few_bodies_after(const Change& change, const Scene& scene,
                                                const routes::World& world);
std::optional<std::string> too_short_to_walk(const Scene& scene, RouteId route);

} // namespace troupe::stage

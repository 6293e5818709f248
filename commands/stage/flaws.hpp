#pragma once

#include "commands/stage/stage.hpp"

/// What no scene on a stage may have. Each fault is worded as a line of a reply.
namespace troupe::commands {

struct Flaw {
    std::optional<routes::NpcNumber> npc; ///< The one whose activity has it, if it is one's.
    std::string fault;
};

/// All that keeps `stage` from playing `scene`, or from loading it once saved.
std::vector<Flaw> flaws_of(const Scene& scene, const Stage& stage);
/// Those that the change would bring to the stage's own scene. It copies nothing.
std::vector<Flaw> flaws_after(const Change& change, const Stage& stage);

std::optional<std::string> too_many_npcs(std::size_t npcs, const Stage& stage);
/// If the change would leave more NPCs that always need a body than the host has bodies.
std::optional<std::string> too_few_bodies_after(const Change& change, const Stage& stage);
std::optional<std::string> too_short_to_walk(const Scene& scene, routes::RouteId route);

} // namespace troupe::commands

#pragma once

#include "routes/live_cast.hpp"
#include "stage/scene/scene.hpp"
#include "stage/wording/reply.hpp"

/// What both actions and commands ask of their values.
namespace troupe::stage {

/// Objects to the one word that cannot be a cue.
Verdict check_cue(const std::string& cue);
/// Objects if the host lacks it.
Verdict check_emote(const routes::World& world, const std::string& emote);
/// Objects if there is no such daypart.
Verdict check_daypart(const routines::Timekeeping& timekeeping, const std::string& name);
/// Objects to a time that the clock cannot show.
Verdict check_time(routines::GameTime time);
/// Objects if the NPC's menu has no such page. `word` is that of an `ask`.
Verdict check_page(const Scene& scene, NpcNumber npc, const std::string& word);
/// Objects if an admin possesses it.
Verdict check_unpossessed(const Scene& scene, const routes::NpcState& state);

} // namespace troupe::stage

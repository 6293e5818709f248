#pragma once

#include "routes/live_cast.hpp"
#include "routines/facts.hpp"
#include "stage/action/actions.hpp"

#include <map>
#include <vector>

/// Whom a player can talk to, and what comes of it.
namespace troupe::stage {

/// The nearest within reach and in sight of `position` that has anything to say.
std::optional<routes::NpcNumber> nearest_talker(const routines::Town& town,
                                                const routes::LiveCast& cast, Vector position);

/// The same among all who have a body.
std::optional<routes::NpcNumber> nearest_npc(const routes::LiveCast& cast, Vector position);

/// The entries of that page of its menu that hold.
std::vector<routines::Exchange> entries_on_offer(const routines::Facts& facts,
                                                 routes::NpcNumber npc, std::string_view page);
/// Whether a case answers, in place of its menu.
bool has_a_case(const routines::Facts& facts, routes::NpcNumber npc);
/// Those of the first case that holds, or else its default.
const routes::Actions& answer_of(const routines::Facts& facts, routes::NpcNumber npc);

/// The NPC stops for the player, and answers with the actions.
void converse(Means& means, routes::PlayerId player, routes::NpcNumber npc,
              const routes::Actions& actions = {});
/// Opens that page, or else the first, for the player, and returns the lines to tell them: none if
/// no entry holds.
Reply open_menu(Means& means, routes::PlayerId player, routes::NpcNumber npc,
                const std::optional<std::string>& asked_page);

} // namespace troupe::stage

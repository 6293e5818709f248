#include "stage/action/talk.hpp"

#include "routes/sight.hpp"
#include "routes/talking.hpp"

namespace troupe::stage {
namespace {

using routes::NpcNumber;
using routines::Exchange;
using routines::record_in;

constexpr double talking_range = routes::talking::range;

const Exchange* case_that_holds(const routines::Facts& facts, NpcNumber npc) {
    const auto& cases = record_in(facts.town.conversations, npc).cases;
    const auto found = std::ranges::find_if(
        cases, [&](const Exchange& each) { return facts.holds(each.condition); });
    return found != cases.end() ? &*found : nullptr;
}

} // namespace

std::optional<NpcNumber> nearest_talker(const routines::Town& town, const routes::LiveCast& cast,
                                        Vector position) {
    const auto distance_to = [&](NpcNumber npc) {
        return length(cast.position_of(npc) - position);
    };
    std::vector<NpcNumber> in_range;
    for (const auto& [npc, conversation] : town.conversations) {
        if (cast.state_of(npc).has_body() && distance_to(npc) <= talking_range) {
            in_range.push_back(npc);
        }
    }
    // Of two who are equally near, the higher number answers.
    std::ranges::reverse(in_range);
    std::ranges::stable_sort(in_range, {}, distance_to);
    return routes::first_in_sight(cast, position, in_range);
}

std::vector<Exchange> entries_on_offer(const routines::Facts& facts, NpcNumber npc) {
    std::vector<Exchange> entries;
    if (case_that_holds(facts, npc) == nullptr) {
        std::ranges::copy_if(record_in(facts.town.conversations, npc).menu,
                             std::back_inserter(entries),
                             [&](const Exchange& each) { return facts.holds(each.condition); });
    }
    return entries;
}

const routes::Actions& answer_of(const routines::Facts& facts, NpcNumber npc) {
    const Exchange* found = case_that_holds(facts, npc);
    return found != nullptr ? found->actions : record_in(facts.town.conversations, npc).otherwise;
}

void OpenMenus::open(routes::PlayerId player, Menu menu, const routes::Audience& audience) {
    std::erase_if(menus_, [&](const auto& entry) { return !audience.has(entry.first); });
    menus_[player] = std::move(menu);
}

std::optional<Menu> OpenMenus::in_reach(routes::PlayerId player, Vector position,
                                        const routes::LiveCast& cast) const {
    const Menu* menu = routines::find_in(menus_, player);
    if (menu == nullptr || !cast.records.contains(menu->npc) ||
        !cast.state_of(menu->npc).has_body()) {
        return std::nullopt;
    }
    const bool together = within(position, cast.position_of(menu->npc), talking_range) ||
                          within(position, menu->opened_at, talking_range);
    const bool heard = together && (!menu->needs_sight ||
                                    cast.world.can_see(position, cast.position_of(menu->npc)));
    return heard ? std::optional{*menu} : std::nullopt;
}

} // namespace troupe::stage

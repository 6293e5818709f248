#include "stage/action/talk.hpp"

#include "routes/sight.hpp"
#include "routes/talking.hpp"
#include "stage/action/menus.hpp"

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

std::optional<NpcNumber> nearest_among(const auto& table, const routes::LiveCast& cast,
                                       Vector position) {
    const auto distance_to = [&](NpcNumber npc) {
        return length(cast.position_of(npc) - position);
    };
    NpcList in_range;
    for (const auto& [npc, record] : table) {
        if (cast.state_of(npc).has_body() && distance_to(npc) <= talking_range) {
            in_range.push_back(npc);
        }
    }
    // Of two who are equally near, the higher number answers.
    std::ranges::reverse(in_range);
    std::ranges::stable_sort(in_range, {}, distance_to);
    return routes::first_in_sight(cast, position, in_range);
}

} // namespace

std::optional<NpcNumber> nearest_talker(const routines::Town& town, const routes::LiveCast& cast,
                                        Vector position) {
    return nearest_among(town.conversations, cast, position);
}

std::optional<NpcNumber> nearest_npc(const routes::LiveCast& cast, Vector position) {
    return nearest_among(cast.records, cast, position);
}

bool has_a_case(const routines::Facts& facts, NpcNumber npc) {
    return case_that_holds(facts, npc) != nullptr;
}

std::vector<Exchange> entries_on_offer(const routines::Facts& facts, NpcNumber npc,
                                       std::string_view page) {
    std::vector<Exchange> entries;
    std::ranges::copy_if(
        record_in(facts.town.conversations, npc).menu, std::back_inserter(entries),
        [&](const Exchange& each) { return each.page == page && facts.holds(each.condition); });
    return entries;
}

const routes::Actions& answer_of(const routines::Facts& facts, NpcNumber npc) {
    const Exchange* found = case_that_holds(facts, npc);
    return found != nullptr ? found->actions : record_in(facts.town.conversations, npc).otherwise;
}

void converse(Means& means, routes::PlayerId player, NpcNumber npc,
              const routes::Actions& actions) {
    const Occasion occasion{Occasion::Cause::talk, npc, player, nullptr,
                            name_of_record<kinds::Conversations>(npc)};
    routes::talking::hear({means.cast, npc}, player,
                          means.cast.audience.find(player)->placement.position, [&] {
                              for (const routes::Action& action : actions) {
                                  play(action, occasion, means);
                              }
                              means.catch_up();
                          });
}

Reply open_menu(Means& means, routes::PlayerId player, NpcNumber npc,
                const std::optional<std::string>& asked_page) {
    std::vector<Exchange> entries =
        entries_on_offer(means.scheduler.facts(player), npc, asked_page.value_or(""));
    if (entries.empty()) {
        means.menus.close(player);
        return {};
    }
    const routes::LiveCast& cast = means.cast;
    const Vector position = cast.audience.find(player)->placement.position;
    // A script may ask from afar.
    if (asked_page && cast.state_of(npc).has_body() &&
        within(position, cast.position_of(npc), 2 * talking_range)) {
        routes::talking::hear({means.cast, npc}, player, position, [] {});
    }
    return means.menus.show(player,
                            {.npc = npc,
                             .opened_at = position,
                             .entries = std::move(entries),
                             .needs_sight = cast.world.can_see(position, cast.position_of(npc)),
                             .was_asked = asked_page.has_value()},
                            cast);
}

} // namespace troupe::stage

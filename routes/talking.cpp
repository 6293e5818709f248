#include "routes/talking.hpp"

#include "routes/control.hpp"
#include "routes/sight.hpp"

namespace troupe::routes::talking {
namespace {

/// What an answer can change about where the NPC is bound: its errand, and whether it awaits a cue.
std::pair<std::optional<Errand>, bool> bearings_of(const LiveNpc& npc) {
    const auto* patrol = std::get_if<Patrol>(&npc.activity());
    return {npc.errand() != nullptr ? std::optional<Errand>{*npc.errand()} : std::nullopt,
            patrol != nullptr && std::holds_alternative<Patrol::Awaiting>(patrol->phase)};
}

/// Null once the player has walked off, or has been quiet for too long.
const Player* still_there(const LiveNpc& npc, const Talk::Partner& partner) {
    const Player* player = npc.cast().audience.find(partner.player);
    const bool there = player != nullptr && !player->spectator &&
                       within(player->placement.position, npc.position(), partner.reach) &&
                       npc.cast().now - partner.last_word < patience;
    return there ? player : nullptr;
}

/// False if the NPC is in no talk any more.
bool goes_on(const LiveNpc& npc) {
    Talk* talk = npc.under<Talk>();
    if (talk == nullptr) {
        return false;
    }
    std::erase_if(talk->partners,
                  [&](const Talk::Partner& each) { return still_there(npc, each) == nullptr; });
    if (talk->partners.empty() || !npc.has_body()) {
        control::carry_on(npc);
        return false;
    }
    turn_to(npc, *still_there(npc, talk->partners.back()), talk->yaw);
    return true;
}

void stop_for(const LiveNpc& npc, PlayerId player, Vector position) {
    constexpr double a_step = 32;
    LiveCast& cast = npc.cast();
    if (npc.under<Talk>() == nullptr) {
        npc.direct(Talk{});
        npc.dismiss<Greeting>();
        cast.in_talk.insert(npc.index());
    }
    Talk& talk = *npc.under<Talk>();
    std::erase_if(talk.partners, [&](const Talk::Partner& each) { return each.player == player; });
    // The use key may reach further than `/talk` does.
    const double reach = std::max(range, length(position - npc.position()) + a_step);
    talk.partners.push_back({player, cast.now, reach});
    turn_to(npc, {player, {position}}, talk.yaw);
}

} // namespace

void hear(const LiveNpc& npc, PlayerId player, Vector position,
          const std::function<void()>& answer) {
    if (npc.under<Pause>() == nullptr && npc.under<Order>() == nullptr) {
        stop_for(npc, player, position);
    }
    const auto before = bearings_of(npc);
    answer();
    if (npc.under<Talk>() != nullptr && bearings_of(npc) != before) {
        control::carry_on(npc);
    }
}

void keep_up(LiveCast& cast) {
    std::erase_if(cast.in_talk, [&](std::uint32_t index) { return !goes_on({cast, index}); });
}

} // namespace troupe::routes::talking

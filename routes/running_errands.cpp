#include "routes/running_errands.hpp"

#include "routes/activity.hpp"
#include "routes/follow.hpp"
#include "routes/travel.hpp"

namespace troupe::routes::errands {
namespace {

using Purpose = Errand::Purpose;

void tell_giver(const LiveNpc& npc) {
    npc.cast().errand_news.push_back(npc.number());
}

// A pause outlasts an absence.
void become_absent(const LiveNpc& npc) {
    npc.end_motion();
    npc.activity() = Stand{};
    npc.despawn(Presence::absent);
}

void end(const LiveNpc& npc) {
    npc.dismiss<RunningErrand>();
    npc.take_up_duty();
    activity::begin(npc);
    npc.update_pose();
    tell_giver(npc);
}

void stay(const LiveNpc& npc) {
    constexpr Time held_emote_lasts{3000};
    const Errand& errand = *npc.errand();
    npc.errand()->arrived = true;
    npc.update_model();
    if (errand.stand && (errand.duty.is_idle() || !errand.emote.empty())) {
        npc.face(errand.stand->yaw);
    }
    const bool held = npc.is_held_emote(errand.emote);
    if (!held || !errand.duty.is_idle()) {
        npc.emote(errand.emote);
    }
    if (held && !errand.duty.is_idle()) {
        npc.activity() = Travel{.lingering = true};
        npc.wait_for(held_emote_lasts);
    } else {
        activity::begin(npc);
        npc.update_pose();
    }
    tell_giver(npc);
}

/// Where a cut puts an NPC that stays. Nothing for one that has no reason to be anywhere.
std::optional<Placement> placement_after_cut(const LiveNpc& npc) {
    const Errand& errand = *npc.errand();
    const Route* route = npc.cast().walkable(errand.duty.route);
    return errand.stand || route == nullptr ? errand.stand
                                            : Placement{route->waypoints.front().position};
}

void put(const LiveNpc& npc, const Placement& placement) {
    NpcState& state = npc.state();
    state.last_reached = placement;
    if (npc.has_body()) {
        npc.place(placement);
    } else if (state.presence != Presence::returning) {
        npc.spawn(placement);
    }
}

void cut(const LiveNpc& npc) {
    RunningErrand& errand = *npc.errand();
    if (errand.purpose == Purpose::leave) {
        become_absent(npc);
    } else if (errand.purpose == Purpose::go_back) {
        put(npc, npc.record().mark);
        end(npc);
    } else {
        // So that a new body has the model of its place from the start.
        errand.arrived = true;
        if (const auto placement = placement_after_cut(npc); placement || npc.is_away()) {
            put(npc, placement.value_or(npc.record().mark));
        }
        arrive(npc);
    }
}

} // namespace

void give(const LiveNpc& npc, Errand errand, Transition transition) {
    if (auto* order = npc.under<Order>()) {
        order->suspended.errand = std::make_unique<Errand>(std::move(errand));
        tell_giver(npc);
        return;
    }
    NpcState& state = npc.state();
    // Otherwise what it has just said still goes out: an answer may be what sends it away.
    if (transition == Transition::cut) {
        npc.interrupt();
    }
    npc.end_emote();
    npc.is_walking() ? npc.stop() : npc.end_motion();
    // Its own activity is given up, not put on hold: it starts anew after the errand.
    npc.activity() = Stand{};
    const bool wore = npc.errand() != nullptr && npc.errand()->worn;
    npc.direct(RunningErrand{std::move(errand)});
    npc.take_up_duty();
    if (wore) {
        npc.dress();
    }
    if (state.presence == Presence::offstage && !npc.record().enter.empty()) {
        tell_giver(npc);
    } else if (transition == Transition::cut) {
        cut(npc);
    } else {
        set_off(npc);
    }
}

void set_off(const LiveNpc& npc) {
    NpcState& state = npc.state();
    RunningErrand& errand = *npc.errand();
    if (std::exchange(errand.arrived, false)) {
        npc.update_model();
        npc.update_pose();
        tell_giver(npc);
    }
    if (errand.purpose == Purpose::leave && !npc.is_active()) {
        become_absent(npc);
        return;
    }
    if (npc.is_away()) {
        state.last_reached.reset();
        npc.spawn(npc.record().mark);
    }
    const Duty& own = npc.record().duty;
    if (!errand.stand && errand.purpose == Purpose::stay) {
        arrive(npc);
    } else if (!errand.stand && errand.purpose == Purpose::go_back && (own.route || own.leader)) {
        // A follower is given its first place only later.
        if (own.leader && !std::holds_alternative<Stand>(npc.activity())) {
            npc.stop();
        }
        end(npc);
    } else {
        travelling::walk(npc, npc.activity().emplace<Travel>());
    }
}

void bring_followers(const LiveNpc& leader) {
    constexpr double near_enough = 128;
    // Rules can make a ring.
    std::set<NpcNumber> brought{leader.number()};
    for (std::vector leaders{leader.number()}; !leaders.empty();) {
        const LiveNpc ahead{leader.cast(), leaders.back()};
        leaders.pop_back();
        following::for_each_follower(ahead.cast(), ahead.number(), [&](const LiveNpc& each) {
            const double distance = each.duty().follow_distance;
            if (ahead.is_active() && std::holds_alternative<Follow>(each.activity()) &&
                each.is_active() &&
                !within(each.position(), ahead.position(), distance + near_enough) &&
                brought.insert(each.number()).second) {
                const double yaw = ahead.state().facing.value_or(0);
                const auto behind = place_toward(ahead.cast().world, ahead.position(),
                                                 heading(yaw + 180) * distance);
                put(each, {behind.value_or(ahead.position()), yaw});
                activity::begin(each);
                leaders.push_back(each.number());
            }
        });
    }
}

void arrive(const LiveNpc& npc) {
    NpcState& state = npc.state();
    Errand& errand = *npc.errand();
    npc.activity() = Stand{};
    if (errand.stand) {
        state.last_reached = errand.stand;
    }
    if (!errand.place.empty()) {
        npc.report(message::Reach{npc.cast().outbox.keep(errand.place)});
    }
    if (errand.purpose == Purpose::stay) {
        stay(npc);
    } else if (errand.purpose == Purpose::leave) {
        become_absent(npc);
    } else if (errand.stand) {
        errand = Errand{};
        tell_giver(npc);
        set_off(npc);
    } else {
        state.last_reached.reset();
        npc.face(npc.record().mark.yaw);
        end(npc);
    }
}

} // namespace troupe::routes::errands

#include "routes/errands.hpp"

#include "routes/activity.hpp"
#include "routes/backoff.hpp"
#include "routes/follow.hpp"

namespace troupe::routes::errands {
namespace {

using Purpose = Errand::Purpose;

void tell_giver(const Performer& performer) {
    performer.theatre().errand_news.push_back(performer.actor().npc);
}

// A pause outlasts an absence.
void vanish(const Performer& performer) {
    performer.settle();
    performer.actor().activity = Stand{};
    performer.despawn(Presence::absent);
}

void end(const Performer& performer) {
    performer.actor().errand.reset();
    performer.take_up_duty();
    activity::begin(performer);
    performer.update_pose();
    tell_giver(performer);
}

void stay(const Performer& performer) {
    constexpr Time held_emote_lasts{3000};
    Actor& actor = performer.actor();
    const Errand& errand = *actor.errand;
    actor.errand->arrived = true;
    performer.update_model();
    if (errand.stand && (errand.duty.is_idle() || !errand.emote.empty())) {
        performer.face(errand.stand->yaw);
    }
    const bool held = performer.is_held_emote(errand.emote);
    if (!held || !errand.duty.is_idle()) {
        performer.play(errand.emote);
    }
    if (held && !errand.duty.is_idle()) {
        actor.activity = Travel{.lingering = true};
        performer.wait_for(held_emote_lasts);
    } else {
        activity::begin(performer);
        performer.update_pose();
    }
    tell_giver(performer);
}

/// Where a cut puts an NPC that stays. Nothing for one that has no reason to be anywhere.
std::optional<Placement> post_of(const Performer& performer) {
    const Errand& errand = *performer.actor().errand;
    const Route* route = performer.theatre().walkable(errand.duty.route);
    return errand.stand || route == nullptr ? errand.stand
                                            : Placement{route->waypoints.front().position};
}

void put(const Performer& performer, const Placement& placement) {
    Actor& actor = performer.actor();
    actor.last_reached = placement;
    if (performer.has_body()) {
        performer.place(placement);
    } else if (actor.presence != Presence::returning) {
        performer.spawn(placement);
    }
}

void cut(const Performer& performer) {
    RunningErrand& errand = *performer.actor().errand;
    if (errand.purpose == Purpose::leave) {
        vanish(performer);
    } else if (errand.purpose == Purpose::go_home) {
        put(performer, performer.npc().mark);
        end(performer);
    } else {
        // So that a new body has the model of its place from the start.
        errand.arrived = true;
        if (const auto post = post_of(performer); post || performer.is_away()) {
            put(performer, post.value_or(performer.npc().mark));
        }
        arrive(performer);
    }
}

} // namespace

void give(const Performer& performer, Errand errand, Transition transition) {
    Actor& actor = performer.actor();
    // Otherwise what it has just said still goes out: an answer may be what sends it away.
    if (transition == Transition::cut) {
        performer.interrupt();
    }
    performer.end_emote();
    performer.is_walking() ? performer.stop() : performer.settle();
    actor.activity = Stand{};
    const bool wore = actor.errand && actor.errand->worn;
    actor.errand = std::make_unique<RunningErrand>(RunningErrand{std::move(errand)});
    performer.take_up_duty();
    if (wore) {
        performer.dress();
    }
    if (actor.presence == Presence::offstage && !performer.npc().enter.empty()) {
        tell_giver(performer);
    } else if (transition == Transition::cut) {
        cut(performer);
    } else {
        set_off(performer);
    }
}

void set_off(const Performer& performer) {
    Actor& actor = performer.actor();
    RunningErrand& errand = *actor.errand;
    if (std::exchange(errand.arrived, false)) {
        performer.update_model();
        performer.update_pose();
        tell_giver(performer);
    }
    if (errand.purpose == Purpose::leave && !performer.is_active()) {
        vanish(performer);
        return;
    }
    if (performer.is_away()) {
        actor.last_reached.reset();
        performer.spawn(performer.npc().mark);
    }
    const Npc& npc = performer.npc();
    if (!errand.stand && errand.purpose == Purpose::stay) {
        arrive(performer);
    } else if (!errand.stand && errand.purpose == Purpose::go_home && (npc.route || npc.leader)) {
        end(performer);
    } else {
        walk(performer, actor.activity.emplace<Travel>());
    }
}

void bring_followers(const Performer& leader) {
    constexpr double near_enough = 128;
    // Rules can make a ring.
    std::set<NpcNumber> brought{leader.actor().npc};
    for (std::vector leaders{leader.actor().npc}; !leaders.empty();) {
        const Performer ahead{leader.theatre(), leaders.back()};
        leaders.pop_back();
        following::for_each_follower(
            ahead.theatre(), ahead.actor().npc, [&](const Performer& each) {
                const double distance = each.duty().follow_distance;
                if (ahead.is_active() && std::holds_alternative<Follow>(each.actor().activity) &&
                    each.is_active() &&
                    !within(each.position(), ahead.position(), distance + near_enough) &&
                    brought.insert(each.actor().npc).second) {
                    const double yaw = ahead.actor().facing.value_or(0);
                    const auto behind = place_toward(ahead.theatre().world, ahead.position(),
                                                     heading(yaw + 180) * distance);
                    put(each, {behind.value_or(ahead.position()), yaw});
                    activity::begin(each);
                    leaders.push_back(each.actor().npc);
                }
            });
    }
}

void walk(const Performer& performer, Travel& travel) {
    const Errand& errand = *performer.actor().errand;
    travel.stalled.reset();
    if (errand.stand) {
        performer.walk_to(errand.stand->position, performer.actor().speed, errand.radius);
    } else {
        performer.walk_to(performer.npc().mark.position, performer.actor().speed);
    }
}

void arrive(const Performer& performer) {
    Actor& actor = performer.actor();
    Errand& errand = *actor.errand;
    actor.activity = Stand{};
    if (errand.stand) {
        actor.last_reached = errand.stand;
    }
    if (!errand.place.empty()) {
        performer.report(order::Reach{performer.theatre().outbox.keep(errand.place)});
    }
    if (errand.purpose == Purpose::stay) {
        stay(performer);
    } else if (errand.purpose == Purpose::leave) {
        vanish(performer);
    } else if (errand.stand) {
        errand = Errand{};
        tell_giver(performer);
        set_off(performer);
    } else {
        actor.last_reached.reset();
        performer.face(performer.npc().mark.yaw);
        end(performer);
    }
}

void end_wait(const Performer& performer, Travel& travel) {
    if (travel.lingering) {
        performer.end_emote();
        activity::begin(performer);
    } else {
        walk(performer, travel);
    }
}

void stall(const Performer& performer, Travel& travel, StallReason reason) {
    const Time rest = back_off(travel.stalls, Time{2000}, Time{60'000});
    travel.stalled = reason;
    performer.stop();
    performer.wait_for(rest);
    performer.report(
        order::Stall{.reason = reason,
                     .sequel = Stuck::retry,
                     .is_news = travel.stalls == 1,
                     .place = performer.theatre().outbox.keep(performer.actor().errand->place)});
}

bool wake(const Performer& performer, Travel& travel) {
    const bool stalled = travel.stalled.has_value();
    if (stalled) {
        travel.stalls = 0;
        walk(performer, travel);
    }
    return stalled;
}

} // namespace troupe::routes::errands

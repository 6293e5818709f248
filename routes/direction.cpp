#include "routes/direction.hpp"

#include "routes/activity.hpp"
#include "routes/backoff.hpp"
#include "routes/errands.hpp"
#include "routes/follow.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes::direction {
namespace {

using Cause = Suspension::Cause;

void drop_activity(const Performer& performer) {
    performer.unsuspend();
    performer.settle();
    performer.actor().activity = Stand{};
}

/// Followers who went on without it fall in behind it again.
void recall_followers(const Performer& leader) {
    following::for_each_follower(leader.theatre(), leader.actor().npc, [&](const Performer& each) {
        const Activity& activity = each.actor().activity;
        const auto* follow = std::get_if<Follow>(&activity);
        if (std::holds_alternative<Patrol>(activity) ||
            (follow != nullptr && follow->leader != leader.actor().npc)) {
            activity::begin(each);
        }
    });
}

void enter(const Performer& performer) {
    Actor& actor = performer.actor();
    const Npc& npc = performer.npc();
    drop_activity(performer);
    actor.last_reached.reset();
    actor.short_lives = 0;
    if (performer.has_body()) {
        performer.end_emote();
        performer.place(npc.mark);
    } else if (!actor.errand || actor.errand->purpose != Errand::Purpose::leave) {
        performer.spawn(npc.mark);
    }
    if (actor.errand) {
        errands::set_off(performer);
    } else {
        activity::begin(performer);
        performer.update_pose();
    }
    recall_followers(performer);
}

void follow_new_look(const Performer& performer, const Npc& before) {
    const Npc& npc = performer.npc();
    if (npc.name != before.name || npc.model != before.model) {
        performer.dress();
    }
    if (npc.pose != before.pose && performer.actor().posing) {
        performer.end_emote();
    }
}

void follow_edit_onstage(const Performer& performer, const Npc& before, const Intent& intent) {
    const Npc& npc = performer.npc();
    follow_new_look(performer, before);
    if (intent.placed) {
        performer.actor().last_reached.reset();
        performer.place(npc.mark);
    }
    const bool wander_moved = intent.placed && npc.wander_radius > 0;
    if (performer.actor().errand && (intent.placed || intent.assigned)) {
        errands::set_off(performer);
    } else if (intent.assigned || wander_moved) {
        activity::begin(performer);
    } else if (intent.placed || npc.speed != before.speed) {
        activity::walk_again(performer);
    }
    if (intent.turned && !intent.placed && !npc.has_activity() && !performer.actor().errand) {
        performer.face(npc.mark.yaw);
    }
    if (intent.assigned || intent.placed || intent.posed) {
        performer.update_pose();
    }
}

bool answers(const Performer& performer, Cue& cue) {
    Actor& actor = performer.actor();
    if (auto* patrol = std::get_if<Patrol>(&actor.activity)) {
        return patrolling::release(performer, *patrol, cue);
    }
    const bool enters = actor.npc != NpcNumber{} && actor.presence == Presence::offstage &&
                        performer.npc().enter == cue.name;
    if (enters) {
        cue.unused = false;
        enter(performer);
    }
    return enters;
}

} // namespace

void restart(const Performer& performer) {
    performer.interrupt();
    if (performer.npc().enter.empty()) {
        enter(performer);
    } else {
        go_offstage(performer);
        recall_followers(performer);
    }
}

void go_offstage(const Performer& performer) {
    drop_activity(performer);
    performer.despawn(Presence::offstage);
    if (const auto& errand = performer.actor().errand) {
        errand->arrived = false;
        performer.theatre().errand_news.push_back(performer.actor().npc);
    }
    if (const std::string& cue = performer.npc().enter; !cue.empty()) {
        performer.theatre().cues.named(cue).waiting.push_back(performer.index());
    }
}

void follow_edit(const Performer& performer, const Npc& before, Intent intent) {
    const Npc& npc = performer.npc();
    intent.placed = intent.placed || npc.mark.position != before.mark.position;
    intent.turned = intent.turned || npc.mark.yaw != before.mark.yaw;
    intent.posed = intent.posed || npc.pose != before.pose;
    // A new activity of its own must wait while an errand keeps it elsewhere.
    const auto& errand = performer.actor().errand;
    intent.assigned = (intent.assigned || !npc.same_activity_as(before)) &&
                      (!errand || errand->purpose == Errand::Purpose::go_home);
    const bool offstage = performer.actor().presence == Presence::offstage;
    if (intent.assigned) {
        performer.interrupt();
    }
    if (npc.enter != before.enter ? offstage || !npc.enter.empty()
                                  : offstage && intent.assigned && npc.has_activity()) {
        restart(performer);
    } else if (!performer.is_away()) {
        follow_edit_onstage(performer, before, intent);
    }
}

bool pause(const Performer& performer) {
    if (performer.actor().presence == Presence::offstage || performer.is_suspended(Cause::paused)) {
        return false;
    }
    performer.suspend(Cause::paused);
    return true;
}

bool resume(const Performer& performer) {
    const bool paused = performer.is_suspended(Cause::paused);
    if (paused) {
        carry_on(performer);
    }
    return activity::wake(performer) || paused;
}

void carry_on(const Performer& performer) {
    performer.unsuspend();
    activity::walk_again(performer);
    if (const auto facing = performer.actor().facing; facing && !performer.is_walking()) {
        performer.face(*facing);
    }
}

void raise(Theatre& theatre, Cue& cue, std::vector<NpcNumber>* released) {
    theatre.cues.raise(cue);
    // Whoever waits again because of this raising is added at the end, and stays.
    cue.list_each_once();
    const auto count = std::ssize(cue.waiting);
    for (std::ptrdiff_t place = 0; place < count; ++place) {
        const Performer performer{theatre, cue.waiting.begin()[place]};
        if (answers(performer, cue) && released != nullptr) {
            released->push_back(performer.actor().npc);
        }
    }
    cue.waiting.erase(cue.waiting.begin(), cue.waiting.begin() + count);
}

// The waits keep a mark in lava, or a full server, from costing the host much.
void lose_body(const Performer& performer, BodyStatus how) {
    constexpr Time short_life{5000};
    constexpr Time second{1000};
    Actor& actor = performer.actor();
    const Time now = performer.theatre().now;
    if (now - actor.spawn_time >= short_life) {
        actor.short_lives = 0;
    }
    const Time wait = how == BodyStatus::lost
                          ? back_off(actor.short_lives, second, 4 * second)
                          : back_off(actor.short_lives, second / 15, 16 * second);
    actor.return_time = now + (wait < second ? Time{} : wait);
    // A body that the host only needed for someone else stood in a good place.
    if (how == BodyStatus::lost && actor.on_demand) {
        actor.last_reached = Placement{performer.position(), actor.facing.value_or(0)};
    }
    performer.despawn(Presence::returning);
}

void come_back(const Performer& performer) {
    performer.spawn(performer.actor().last_reached.value_or(performer.npc().mark));
    go_on_in_new_body(performer);
}

void go_on_in_new_body(const Performer& performer) {
    Actor& actor = performer.actor();
    auto* patrol = std::get_if<Patrol>(&actor.activity);
    if (patrol != nullptr && std::holds_alternative<Patrol::Stalled>(patrol->phase)) {
        patrolling::walk(performer, *patrol);
    } else if (performer.is_walking()) {
        activity::walk_again(performer);
    } else if (patrol != nullptr && !actor.held_emote.empty()) {
        performer.hold(actor.held_emote);
    }
    performer.update_pose();
}

} // namespace troupe::routes::direction

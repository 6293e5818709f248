#include "routes/control.hpp"

#include "routes/activity.hpp"
#include "routes/backoff.hpp"
#include "routes/follow.hpp"
#include "routes/orders.hpp"
#include "routes/patrol.hpp"
#include "routes/post.hpp"
#include "routes/room.hpp"
#include "routes/running_errands.hpp"

namespace troupe::routes::control {
namespace {

void drop_activity(const LiveNpc& npc) {
    npc.end_holds();
    npc.end_motion();
    npc.activity() = Stand{};
}

/// Followers who went on without it fall in behind it again.
void recall_followers(const LiveNpc& leader) {
    following::for_each_follower(leader.cast(), leader.number(), [&](const LiveNpc& each) {
        const Activity& activity = each.activity();
        const auto* follow = std::get_if<Follow>(&activity);
        if (std::holds_alternative<Patrol>(activity) ||
            (follow != nullptr && follow->leader != leader.number())) {
            activity::begin(each);
        }
    });
}

void react_to_new_look(const LiveNpc& npc, const Npc& before) {
    const Npc& record = npc.record();
    if (record.name != before.name || record.model != before.model) {
        npc.dress();
    }
    if (record.pose != before.pose && npc.state().posing) {
        npc.end_emote();
    }
}

void react_to_edit_onstage(const LiveNpc& npc, const Npc& before, const Intent& intent) {
    const Npc& record = npc.record();
    react_to_new_look(npc, before);
    if (intent.placed) {
        npc.state().last_reached.reset();
        npc.place(record.mark);
    }
    const bool wander_moved = intent.placed && record.duty.wander_radius > 0;
    if (npc.errand() != nullptr && (intent.placed || intent.assigned)) {
        errands::set_off(npc);
    } else if (intent.assigned || wander_moved) {
        activity::begin(npc);
    } else if (intent.placed || record.speed != before.speed) {
        activity::walk_again(npc.on_top());
    }

    const bool idle = record.duty.is_idle() && npc.errand() == nullptr;
    if (intent.turned && !intent.placed && (idle || npc.under<Pause>() != nullptr)) {
        npc.face(record.mark.yaw);
    }
    if (intent.posed && idle) {
        npc.post().has_pose = true;
    }
    if (intent.assigned || intent.placed || intent.posed) {
        npc.update_pose();
    }
}

bool answers(const LiveNpc& npc, Cue& cue) {
    NpcState& state = npc.state();
    if (auto* patrol = std::get_if<Patrol>(&npc.activity())) {
        return patrolling::answer_cue(npc, *patrol, cue);
    }
    const bool enters = state.npc != NpcNumber{} && state.presence == Presence::offstage &&
                        npc.record().enter == cue.name;
    if (enters) {
        cue.unused = false;
        enter(npc, npc.record().mark);
    }
    return enters;
}

} // namespace

void enter(const LiveNpc& npc, const Placement& placement) {
    NpcState& state = npc.state();
    drop_activity(npc);
    state.last_reached.reset();
    state.short_lives = 0;
    if (npc.has_body()) {
        npc.end_emote();
        npc.place(placement);
    } else if (npc.errand() == nullptr || npc.errand()->purpose != Errand::Purpose::leave) {
        npc.spawn(placement);
    }
    if (npc.errand() != nullptr) {
        errands::set_off(npc);
    } else {
        activity::begin(npc);
        npc.update_pose();
    }
    recall_followers(npc);
}

void restart(const LiveNpc& npc) {
    orders::cancel(npc);
    npc.interrupt();
    if (npc.record().enter.empty()) {
        enter(npc, npc.record().mark);
    } else {
        go_offstage(npc);
        recall_followers(npc);
    }
}

void go_offstage(const LiveNpc& npc) {
    drop_activity(npc);
    npc.despawn(Presence::offstage);
    if (RunningErrand* errand = npc.errand()) {
        errand->arrived = false;
        npc.cast().errand_news.push_back(npc.number());
    }
    if (const std::string& cue = npc.record().enter; !cue.empty()) {
        npc.cast().cues.named(cue).waiting.push_back(npc.index());
    }
}

void react_to_edit(const LiveNpc& npc, const Npc& before, Intent intent) {
    const Npc& record = npc.record();
    intent.placed = intent.placed || record.mark.position != before.mark.position;
    const bool ends_orders = intent.placed || intent.assigned;
    intent.turned = intent.turned || record.mark.yaw != before.mark.yaw;
    intent.posed = intent.posed || record.pose != before.pose;
    intent.assigned = intent.assigned || record.duty != record.duty.with_activity_of(before.duty);
    // Its former route may be gone, so that patrol must never be taken up again.
    if (intent.assigned && npc.under<Order>() != nullptr && npc.errand() == nullptr) {
        activity::begin(npc);
    }
    if (ends_orders) {
        orders::release(npc);
    }
    // A new activity of its own must wait while an errand keeps it elsewhere.
    const RunningErrand* errand = npc.errand();
    intent.assigned =
        intent.assigned && (errand == nullptr || errand->purpose == Errand::Purpose::go_back);

    const bool offstage = npc.state().presence == Presence::offstage;
    if (intent.assigned) {
        npc.interrupt();
    }
    if (record.enter != before.enter ? offstage || !record.enter.empty()
                                     : offstage && intent.assigned && !record.duty.is_idle()) {
        restart(npc);
    } else if (!npc.is_away()) {
        react_to_edit_onstage(npc, before, intent);
    }
}

bool pause(const LiveNpc& npc) {
    const Presence presence = npc.state().presence;
    if (presence == Presence::offstage || presence == Presence::vanished ||
        npc.under<Pause>() != nullptr || npc.under<Possession>() != nullptr) {
        return false;
    }
    npc.on_top().direct(Pause{});
    npc.under<Pause>()->keeps_post = npc.state().post.phase == Post::Phase::kept;
    npc.dismiss<Greeting>();
    npc.dismiss<Talk>();
    return true;
}

bool resume(const LiveNpc& npc) {
    const bool paused = npc.under<Pause>() != nullptr;
    if (paused) {
        carry_on(npc);
    }
    return activity::wake(npc.on_top()) || paused;
}

void carry_on(const LiveNpc& any) {
    const LiveNpc npc = any.on_top();
    npc.end_holds();
    activity::walk_again(npc);
    if (const auto facing = npc.state().facing; facing && !npc.is_walking()) {
        npc.face(*facing);
    }
}

void raise(LiveCast& cast, Cue& cue, std::vector<NpcNumber>* released) {
    cast.cues.raise(cue);
    // Whoever waits again because of this raising is added at the end, and stays.
    cue.list_each_once();
    const auto count = std::ssize(cue.waiting);
    for (std::ptrdiff_t place = 0; place < count; ++place) {
        const LiveNpc npc{cast, cue.waiting.begin()[place]};
        if (answers(npc, cue) && released != nullptr) {
            released->push_back(npc.number());
        }
    }
    cue.waiting.erase(cue.waiting.begin(), cue.waiting.begin() + count);
}

// The waits keep a mark in lava, or a full server, from costing the host much.
void lose_body(const LiveNpc& npc, BodyStatus how) {
    constexpr Time short_life{5000};
    constexpr Time second{1000};
    NpcState& state = npc.state();
    const Time now = npc.cast().now;
    if (now - state.spawn_time >= short_life) {
        state.short_lives = 0;
    }
    const Time wait = how == BodyStatus::lost
                          ? back_off(state.short_lives, second, 4 * second)
                          : back_off(state.short_lives, second / 15, 16 * second);
    state.return_time = now + (wait < second ? Time{} : wait);
    // A body that the host only needed for someone else stood in a good place.
    if (how == BodyStatus::lost && state.on_demand) {
        state.last_reached = state.moved_to(posts::rightful_position(npc));
    }
    npc.despawn(Presence::returning);
}

void come_back(const LiveNpc& npc) {
    Placement placement = npc.state().last_reached.value_or(npc.record().mark);
    if (npc.under<Order>() != nullptr) {
        placement.position = Room{npc.cast(), {}, Room::When::at_once}.take_one(placement);
    }
    npc.on_top().spawn(placement);
    go_on_in_new_body(npc);
}

void go_on_in_new_body(const LiveNpc& any) {
    const LiveNpc npc = any.on_top();
    NpcState& state = npc.state();
    auto* patrol = std::get_if<Patrol>(&npc.activity());
    if (patrol != nullptr && std::holds_alternative<Patrol::Stalled>(patrol->phase)) {
        patrolling::walk(npc, *patrol);
    } else if (npc.is_walking()) {
        activity::walk_again(npc);
    } else if (patrol != nullptr && !state.held_emote.empty()) {
        npc.hold_emote(state.held_emote);
    }
    npc.update_pose();
}

} // namespace troupe::routes::control

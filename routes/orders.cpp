// Taking orders up and laying them down.
#include "routes/orders.hpp"

#include "routes/activity.hpp"
#include "routes/control.hpp"
#include "routes/patrol.hpp"
#include "routes/post.hpp"
#include "routes/room.hpp"
#include "routes/running_errands.hpp"

namespace troupe::routes::orders {
namespace {

Order::Suspended suspend(const LiveNpc& own) {
    const NpcState& state = own.state();
    // A follower falls in anew, since much may become of its leader meanwhile.
    if (own.duty().leader) {
        own.activity() = Stand{};
        own.end_motion();
    }
    return {state.post, state.facing, state.last_reached, state.presence == Presence::absent};
}

bool is_moving(const LiveNpc& npc) {
    return npc.on_top().is_walking() || npc.state().post.phase == Post::Phase::returning;
}

/// Takes the layer off. True if its routine then gave it the errand that had been waiting.
bool lay_down(const LiveNpc& own) {
    own.end_possession();
    NpcState& state = own.state();
    if (is_moving(own)) {
        own.send(message::Stop{});
    }
    Order::Suspended suspended = std::move(own.under<Order>()->suspended);
    own.dismiss<Order>();
    own.take_up_duty();
    state.post = suspended.post;
    state.post.phase = Post::Phase::kept;
    state.post.was_left = suspended.has_left;
    if (auto* pause = own.under<Pause>()) {
        pause->keeps_post = !suspended.has_left;
    }
    state.facing = suspended.facing;
    state.last_reached = suspended.last_reached;
    state.presence = state.presence == Presence::vanished ? Presence::absent : state.presence;
    own.cast().sharing_due = true;
    own.cast().errand_news.push_back(own.number());
    if (suspended.errand) {
        errands::give(own, std::move(*suspended.errand), errands::Transition::walk);
    }
    return suspended.errand != nullptr;
}

/// One that had vanished comes back on its post if it has one, and otherwise where it was.
void reappear(const LiveNpc& own) {
    const Order::Suspended& suspended = own.under<Order>()->suspended;
    const bool stands = posts::is_meant_to_stand(own.activity());
    const Placement wanted{stands ? suspended.post.position.value() : own.position(),
                           suspended.facing.value_or(0)};
    own.on_top().spawn({Room{own.cast(), {}, Room::When::at_once}.take_one(wanted), wanted.yaw});
}

void go_on(const LiveNpc& own) {
    const RunningErrand* errand = own.errand();
    if (errand != nullptr && errand->purpose == Errand::Purpose::leave) {
        errands::set_off(own);
    } else if (own.duty().leader && !std::holds_alternative<Travel>(own.activity()) &&
               (errand == nullptr || errand->arrived)) {
        activity::begin(own);
    } else if (own.is_walking()) {
        activity::walk_again(own);
    } else {
        posts::send_back(own);
    }
}

} // namespace

void leave_its_place(const LiveNpc& npc) {
    if (std::exchange(npc.under<Order>()->suspended.has_left, true)) {
        return;
    }
    if (const auto* patrol = std::get_if<Patrol>(&npc.beneath_orders().activity())) {
        patrolling::abandon(npc, *patrol);
    }
    npc.cast().errand_news.push_back(npc.number());
}

LiveNpc take_up(const LiveNpc& any, Order order) {
    const LiveNpc npc = any.on_top();
    NpcState& state = npc.state();
    const bool was_moving = is_moving(npc);
    const bool stood =
        posts::is_meant_to_stand(npc.activity()) && state.post.phase == Post::Phase::kept;
    Order* former = npc.under<Order>();
    order.suspended =
        former != nullptr ? std::move(former->suspended) : suspend(npc.beneath_orders());
    order.duty.follow_distance = npc.record().duty.follow_distance;
    const bool stays = order.kind == Order::Kind::stop || order.kind == Order::Kind::face;

    npc.end_holds();
    npc.direct(std::move(order));
    npc.take_up_duty();
    npc.cast().under_orders.insert(npc.index());
    npc.cast().sharing_due = true;
    if (was_moving) {
        npc.stop();
    } else if (!stood) {
        npc.take_post(npc.position());
    }
    state.last_reached = state.moved_to(state.post.position.value());
    if (!stays) {
        leave_its_place(npc);
    }
    return npc;
}

void follow(const LiveNpc& any, Order order) {
    const auto* leader = std::get_if<NpcNumber>(&order.figure);
    order.duty.leader = leader != nullptr ? std::optional{*leader} : std::nullopt;
    const Follow following{order.duty.leader.value_or(NpcNumber{})};
    take_up(any, std::move(order)).activity() = following;
    any.cast().followers_due = true;
}

void vanish(const LiveNpc& any, Order order) {
    take_up(any, std::move(order)).despawn(Presence::vanished);
}

void appear(const LiveNpc& any, const Placement& placement, Order order) {
    if (any.state().presence == Presence::offstage) {
        control::enter(any, placement);
        // Once it is released, it belongs on its mark.
        if (!any.is_walking()) {
            any.take_post(any.record().mark.position);
            any.state().facing = stored_yaw(any.record().mark.yaw);
        }
    }
    const LiveNpc npc = take_up(any, std::move(order));
    leave_its_place(npc);
    npc.has_body() ? npc.place(placement) : npc.spawn(placement);
    npc.state().last_reached = placement;
    npc.update_pose();
}

bool release(const LiveNpc& any) {
    const LiveNpc own = any.beneath_orders();
    const Order* order = own.under<Order>();
    if (order == nullptr) {
        return false;
    }
    if (own.state().presence == Presence::vanished && !order->suspended.absent) {
        reappear(own);
    }
    if (!lay_down(own)) {
        go_on(own);
    }
    return true;
}

void forget_those_who_left(LiveCast& cast, const std::set<NpcNumber>& gone) {
    for (const std::uint32_t index : cast.under_orders) {
        const LiveNpc npc{cast, index};
        auto* order = npc.under<Order>();
        const auto* other = order != nullptr ? std::get_if<NpcNumber>(&order->figure) : nullptr;
        if (other != nullptr && gone.contains(*other)) {
            if (order->kind == Order::Kind::follow) {
                release(npc);
            } else {
                order->figure = {};
            }
        }
    }
}

void cancel(const LiveNpc& any) {
    if (any.under<Order>() != nullptr) {
        lay_down(any.beneath_orders());
    }
}

} // namespace troupe::routes::orders

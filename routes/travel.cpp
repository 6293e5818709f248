#include "routes/travel.hpp"

#include "routes/activity.hpp"
#include "routes/backoff.hpp"
#include "routes/orders.hpp"
#include "routes/running_errands.hpp"

namespace troupe::routes::travelling {

Vector goal_of(const LiveNpc& npc) {
    const Order* order = npc.order();
    return order != nullptr ? order->goal
                            : npc.errand()->stand.value_or(npc.record().mark).position;
}

void walk(const LiveNpc& npc, Travel& travel) {
    const bool has_radius = npc.order() == nullptr && npc.errand()->stand;
    travel.stalled.reset();
    if (const Order* order = npc.order(); order != nullptr && order->due) {
        constexpr double slowest = 10;
        constexpr double fastest = 1500;
        const std::chrono::duration<double> left = std::max(*order->due - npc.cast().now, Time{1});
        const double way = length(order->way.jumping ? level(order->goal - npc.position())
                                                     : order->goal - npc.position());
        npc.state().speed = {Gait::exact, std::clamp(way / left.count(), slowest, fastest)};
    }
    npc.walk_to(goal_of(npc), npc.state().speed,
                has_radius ? npc.errand()->radius : std::uint16_t{arrival_radius});
}

void arrive(const LiveNpc& npc) {
    npc.order() != nullptr ? orders::arrive(npc) : errands::arrive(npc);
}

void end_wait(const LiveNpc& npc, Travel& travel) {
    if (travel.lingering) {
        npc.end_emote();
        activity::begin(npc);
    } else {
        walk(npc, travel);
    }
}

void stall(const LiveNpc& npc, Travel& travel, StallReason reason) {
    // The rest of its own crowd may well be in the way of the last steps.
    constexpr double near_enough = 2 * elbow_room;
    const Order* order = npc.order();
    npc.stop();
    if (order != nullptr && reason == StallReason::no_progress &&
        has_arrived(npc.position(), order->goal, near_enough) &&
        npc.cast().world.free_fraction(npc.position(), order->goal) == 1) {
        orders::arrive(npc);
        return;
    }
    travel.stalled = reason;
    npc.wait_for(back_off(travel.stalls, Time{2000}, Time{60'000}));
    const std::string& place = order != nullptr ? order->place : npc.errand()->place;
    npc.report(message::Stall{.reason = reason,
                              .sequel = Stuck::retry,
                              .is_news = travel.stalls == 1,
                              .ordered = order != nullptr,
                              .place = npc.cast().outbox.keep(place)});
}

bool wake(const LiveNpc& npc, Travel& travel) {
    const bool stalled = travel.stalled.has_value();
    if (stalled) {
        travel.stalls = 0;
        walk(npc, travel);
    }
    return stalled;
}

} // namespace troupe::routes::travelling

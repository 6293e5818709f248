#include "routes/follow.hpp"

#include "routes/activity.hpp"
#include "routes/backoff.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes::following {
namespace {

/// A follower this near to its place does not set off.
constexpr double slack = 24;

/// Rows of three: straight behind, and to either side.
Vector offset_of(std::size_t rank, double leader_yaw, double distance) {
    constexpr std::array<double, 3> sides{0, 1, -1};
    constexpr double spacing = 48;
    const std::size_t row = rank / sides.size();
    const double radius = distance + spacing * static_cast<double>(row);
    const double spread = std::min(spacing / radius, 1.5) * 180 / std::numbers::pi;
    return heading(leader_yaw + 180 + sides[rank % sides.size()] * spread) * radius;
}

void watch(Follow& follow, const LiveNpc& leader) {
    constexpr double least_step = 12;
    if (!follow.leader_seen_at) {
        follow.leader_yaw = leader.state().facing.value_or(
            static_cast<float>(normal_yaw(leader.record().mark.yaw)));
        follow.leader_seen_at = leader.position();
    } else if (leader.state().post.phase == Post::Phase::kept &&
               length(level(leader.position() - *follow.leader_seen_at)) > least_step) {
        follow.leader_yaw = static_cast<float>(yaw_of(leader.position() - *follow.leader_seen_at));
        follow.leader_seen_at = leader.position();
    }
}

/// The leader's pace, and more the further it has fallen behind, up to a run or its own exact
/// speed. Any faster, and it would reach each place before it is given the next, and go in fits and
/// starts.
Speed speed_for(const LiveNpc& npc, const LiveNpc& leader, Vector place) {
    constexpr double between_orders = 0.25; // Seconds.
    constexpr double catching_up = 0.5;
    const World& world = npc.cast().world;
    const Speed own = npc.state().speed;
    const double leading = world.units_per_second(activity::speed_of(leader));
    const double pace =
        leader.is_walking() ? leading : std::max(leading, world.units_per_second(own));
    const Vector gap = place - npc.position();
    const double behind = std::max(0.0, length(gap) - slack - pace * between_orders);
    const double fastest = world.units_per_second(own.gait == Gait::exact ? own : Speed{Gait::run});
    return {Gait::exact, std::min(pace + behind / catching_up, std::max(pace, fastest))};
}

void face_as_leader(const LiveNpc& npc, const Follow& follow, const LiveNpc& leader) {
    const bool halted = leader.is_active() && (!leader.is_walking() || leader.is_held());
    const float yaw = leader.state().facing.value_or(follow.leader_yaw);
    const auto own = npc.state().facing;
    if (halted && !npc.is_walking() && (!own || std::abs(turn_between(*own, yaw)) >= 1)) {
        npc.face(yaw);
    }
}

void keep_up(const LiveNpc& npc, Follow& follow, std::size_t rank) {
    LiveCast& cast = npc.cast();
    const LiveNpc leader{cast, follow.leader};
    if (!npc.is_active() || npc.is_held() || npc.wait_left()) {
        return;
    }
    const double distance = npc.duty().follow_distance;
    watch(follow, leader);
    // Where its own place cannot be reached, it makes for the leader and stops short.
    const auto own_place = follow.stalls > 0 || !npc.has_body()
                               ? std::nullopt
                               : place_toward(cast.world, leader.position(),
                                              offset_of(rank, follow.leader_yaw, distance));
    const Vector place = own_place.value_or(leader.position());
    const auto* leg = std::get_if<Leg>(&npc.motion());
    if (!leader.is_active() || (!own_place && within(npc.position(), place, distance))) {
        if (leg != nullptr) {
            npc.stop();
        }
        follow.stalls = leader.is_walking() ? 0 : follow.stalls;
    } else if (!has_arrived(leg != nullptr ? leg->goal.value() : npc.position(), place, slack)) {
        npc.walk_to(place, speed_for(npc, leader, place));
    }
    face_as_leader(npc, follow, leader);
}

} // namespace

void keep_up(LiveCast& cast) {
    NpcNumber group{};
    std::size_t rank = 0;
    for (const auto& [leader, follower] : cast.followers) {
        rank = std::exchange(group, leader) == leader ? rank : 0;
        const LiveNpc npc{cast, follower};
        if (auto* follow = std::get_if<Follow>(&npc.activity())) {
            keep_up(npc, *follow, rank++);
        }
    }
}

// The first stall may only mean that its place is in a wall, and is nobody's business.
void stall(const LiveNpc& npc, Follow& follow, StallReason reason) {
    const Time rest = back_off(follow.stalls, Time{250}, Time{8000});
    npc.stop();
    if (follow.stalls > 1) {
        npc.wait_for(rest);
    }
    if (follow.stalls == 2) {
        npc.report(message::Stall{.reason = reason, .sequel = Stuck::retry, .is_news = true});
    }
}

void hand_over(const LiveNpc& leader, const Patrol& patrol) {
    LiveCast& cast = leader.cast();
    std::optional<NpcNumber> heir;
    for (const auto& [named_leader, follower] : cast.followers) {
        const LiveNpc npc{cast, follower};
        Activity& activity = npc.activity();
        const auto* follow = std::get_if<Follow>(&activity);
        if (follow == nullptr || follow->leader != leader.number()) {
            continue;
        }
        if (heir) {
            activity = Follow{*heir};
        } else {
            heir = follower;
            patrolling::walk(npc, activity.emplace<Patrol>(patrol));
        }
    }
}

} // namespace troupe::routes::following

#include "routes/follow.hpp"

#include "routes/backoff.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes::following {
namespace {

/// A follower this near to its place does not set off.
constexpr double slack = 24;

/// Rows of three: straight behind, and to either side.
Vector offset_of(std::size_t rank, double leader_yaw, double distance) {
    constexpr std::array<double, 3> sides{0, 1, -1};
    constexpr double elbow_room = 48;
    const std::size_t row = rank / sides.size();
    const double radius = distance + elbow_room * static_cast<double>(row);
    const double spread = std::min(elbow_room / radius, 1.5) * 180 / std::numbers::pi;
    return heading(leader_yaw + 180 + sides[rank % sides.size()] * spread) * radius;
}

void watch(Follow& follow, const Performer& leader) {
    constexpr double least_step = 12;
    if (!follow.leader_seen_at) {
        follow.leader_yaw =
            leader.actor().facing.value_or(static_cast<float>(normal_yaw(leader.npc().mark.yaw)));
        follow.leader_seen_at = leader.position();
    } else if (!within(*follow.leader_seen_at, leader.position(), least_step)) {
        follow.leader_yaw = static_cast<float>(yaw_of(leader.position() - *follow.leader_seen_at));
        follow.leader_seen_at = leader.position();
    }
}

Speed pace_of(const Performer& leader) {
    const auto* patrol = std::get_if<Patrol>(&leader.actor().activity);
    return patrol != nullptr
               ? patrol->route->waypoints[patrol->course.index].speed.value_or(leader.actor().speed)
               : leader.actor().speed;
}

/// The leader's pace, and more the further it has fallen behind, up to a run or its own exact
/// speed. Any faster, and it would reach each place before it is given the next, and go in fits and
/// starts.
Speed speed_for(const Performer& performer, const Performer& leader, Vector place) {
    constexpr double between_orders = 0.25; // Seconds.
    constexpr double catching_up = 0.5;
    const World& world = performer.theatre().world;
    const Speed own = performer.actor().speed;
    const double leading = world.units_per_second(pace_of(leader));
    const double pace =
        leader.is_walking() ? leading : std::max(leading, world.units_per_second(own));
    const Vector gap = place - performer.position();
    const double behind = std::max(0.0, std::sqrt(dot(gap, gap)) - slack - pace * between_orders);
    const double fastest = world.units_per_second(own.gait == Gait::exact ? own : Speed{Gait::run});
    return {Gait::exact, std::min(pace + behind / catching_up, std::max(pace, fastest))};
}

void keep_up(const Performer& performer, Follow& follow, std::size_t rank) {
    Theatre& theatre = performer.theatre();
    const Performer leader{theatre, follow.leader};
    if (!performer.is_active() || performer.actor().suspension || performer.wait_left()) {
        return;
    }
    const double distance = performer.duty().follow_distance;
    watch(follow, leader);
    // Where its own place cannot be reached, it makes for the leader and stops short.
    const auto own_place = follow.stalls > 0 || !performer.has_body()
                               ? std::nullopt
                               : place_toward(theatre.world, leader.position(),
                                              offset_of(rank, follow.leader_yaw, distance));
    const Vector place = own_place.value_or(leader.position());
    const auto* leg = std::get_if<Leg>(&performer.motion());
    if (!leader.is_active() || (!own_place && within(performer.position(), place, distance))) {
        if (leg != nullptr) {
            performer.stop();
        }
        follow.stalls = leader.is_walking() ? 0 : follow.stalls;
    } else if (!has_arrived(leg != nullptr ? static_cast<Vector>(leg->goal) : performer.position(),
                            place, slack)) {
        performer.walk_to(place, speed_for(performer, leader, place));
    }
}

} // namespace

void keep_up(Theatre& theatre) {
    NpcNumber group{};
    std::size_t rank = 0;
    for (const auto& [leader, follower] : theatre.followers) {
        rank = std::exchange(group, leader) == leader ? rank : 0;
        const Performer performer{theatre, follower};
        if (auto* follow = std::get_if<Follow>(&performer.actor().activity)) {
            keep_up(performer, *follow, rank++);
        }
    }
}

// The first stall may only mean that its place is in a wall, and is nobody's business.
void stall(const Performer& performer, Follow& follow, StallReason reason) {
    const Time rest = back_off(follow.stalls, Time{250}, Time{8000});
    performer.stop();
    if (follow.stalls > 1) {
        performer.wait_for(rest);
    }
    if (follow.stalls == 2) {
        performer.report(order::Stall{.reason = reason, .sequel = Stuck::retry, .is_news = true});
    }
}

void hand_over(const Performer& leader, const Patrol& patrol) {
    Theatre& theatre = leader.theatre();
    std::optional<NpcNumber> heir;
    for (const auto& [named_leader, follower] : theatre.followers) {
        const Performer performer{theatre, follower};
        Activity& activity = performer.actor().activity;
        const auto* follow = std::get_if<Follow>(&activity);
        if (follow == nullptr || follow->leader != leader.actor().npc) {
            continue;
        }
        if (heir) {
            activity = Follow{*heir};
        } else {
            heir = follower;
            patrolling::walk(performer, activity.emplace<Patrol>(patrol));
        }
    }
}

} // namespace troupe::routes::following

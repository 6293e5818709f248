#include "routes/body_sharing.hpp"

#include "routes/activity.hpp"
#include "routes/control.hpp"
#include "routes/post.hpp"

namespace troupe::routes {
namespace {

/// Each may cost the host a third of a millisecond.
constexpr int paths_a_frame = 8;

double distance_to_players(const LiveCast& cast, Vector position) {
    double least = HUGE_VAL;
    for (const Player& player : cast.audience.players()) {
        const Vector gap = player.placement.position - position;
        least = std::min(least, dot(gap, gap));
    }
    return std::sqrt(least);
}

double presence_range_of(const LiveCast& cast) {
    return cast.ranges.presence_range == 0 ? HUGE_VAL : cast.ranges.presence_range;
}

/// In place of a distance, for one who comes before all who are merely near.
double precedence_of(const NpcState& state) {
    if (!state.on_demand) {
        return -HUGE_VAL;
    }
    return state.presence == Presence::distant ? -1e10 : -2e10;
}

/// Data walks a straight line, which may lead through walls. A body then appears at the nearer end.
Placement entrance_of(const LiveNpc& npc, int& paths_left) {
    const World& world = npc.cast().world;
    const Vector here = npc.position();
    const auto* leg = std::get_if<Leg>(&npc.motion());
    const Vector from = npc.state().distant_walk.from.value();
    if (leg == nullptr || !npc.state().on_demand) {
        return npc.state().moved_to(here);
    }
    const Vector goal = leg->goal.value();
    const Measure drop = world.drop_at(here);
    const bool sound =
        here == from ||
        (drop.answer != Measure::Answer::no && drop.length <= arrival_height &&
         (paths_left-- <= 0 || world.path_between(here, goal).answer != Measure::Answer::no));
    const Vector end = length(level(here - from)) < length(level(goal - here)) ? from : goal;
    return {sound ? here : end, yaw_of(goal - from)};
}

void take_body(const LiveNpc& npc) {
    npc.despawn(Presence::distant);
    if (npc.state().post.phase != Post::Phase::kept) {
        npc.place(npc.state().moved_to(posts::rightful_position(npc)));
    }
    DistantWalk& walk = npc.state().distant_walk;
    walk = {stored(npc.position()), walk.pace};
}

void give_body(const LiveNpc& npc, int& paths_left) {
    npc.embody(entrance_of(npc, paths_left));
    control::go_on_in_new_body(npc);
}

} // namespace

bool is_sure_of_a_body(const LiveNpc& npc, Vector position) {
    const LiveCast& cast = npc.cast();
    const bool is_wanted = !npc.state().on_demand || npc.under<Order>() != nullptr ||
                           distance_to_players(cast, position) <= presence_range_of(cast);
    return !cast.shares_bodies ||
           (is_wanted && cast.world.body_limit().value_or(SIZE_MAX) >= cast.records.size());
}

void BodySharing::keep_nearest(std::size_t bodies) {
    const auto first_without = wanted_.begin() + static_cast<std::ptrdiff_t>(bodies);
    std::ranges::nth_element(wanted_, first_without);
    for (auto next = first_without; next != wanted_.end(); ++next) {
        if (cast_.states[next->index].on_demand) {
            distant_.push_back(next->index);
        }
    }
    wanted_.erase(first_without, wanted_.end());
    std::ranges::sort(wanted_);
    std::ranges::sort(distant_);
}

void BodySharing::review() {
    if (!std::exchange(cast_.sharing_due, false) || !cast_.shares_bodies) {
        return;
    }
    // A body counts as this much nearer, so that it is not taken and given again and again.
    const double advantage = std::max(cast_.ranges.presence_range / 16.0, 96.0);
    const double range = presence_range_of(cast_);
    const std::size_t bodies = cast_.world.body_limit().value_or(SIZE_MAX);

    wanted_.clear();
    distant_.clear();
    for (std::uint32_t index = 0; index < cast_.states.size(); ++index) {
        const LiveNpc npc{cast_, index};
        if (npc.is_away()) {
            continue;
        }
        const bool is_data = npc.state().presence == Presence::distant;
        // The set is asked first, since a look into each stack would miss the cache for each NPC.
        if (!npc.state().on_demand ||
            (cast_.under_orders.contains(index) && npc.under<Order>() != nullptr)) {
            wanted_.push_back({precedence_of(npc.state()), index});
            continue;
        }
        // With no player on, those who have bodies keep them.
        const double distance =
            std::min(distance_to_players(cast_, npc.position()), 1e9) - (is_data ? 0 : advantage);
        if (distance <= range) {
            wanted_.push_back({distance, index});
        } else {
            distant_.push_back(index);
        }
    }
    if (wanted_.size() > bodies) {
        keep_nearest(bodies);
    }
    for (const std::uint32_t index : distant_) {
        if (cast_.states[index].presence != Presence::distant) {
            take_body(on_top(cast_, index));
        }
    }
    int paths_left = paths_a_frame;
    for (const Candidate& candidate : wanted_) {
        if (cast_.states[candidate.index].presence == Presence::distant) {
            give_body(on_top(cast_, candidate.index), paths_left);
        }
    }
}

void BodySharing::move_distant(Time elapsed) {
    paths_left_ = paths_a_frame;
    for (const std::uint32_t index : distant_) {
        Progress& progress = cast_.progress[index];
        const auto* leg = std::get_if<Leg>(&progress.motion);
        const auto* wait = std::get_if<Wait>(&progress.motion);
        // It may have got a body or left since the last review.
        if ((leg == nullptr && (wait == nullptr || wait->until > cast_.now)) ||
            cast_.states[index].presence != Presence::distant) {
            continue;
        }
        if (leg != nullptr) {
            walk_on(index, *leg, std::chrono::duration<double>{elapsed}.count());
        } else {
            progress.motion = Still{};
            activity::end_wait(on_top(cast_, index));
        }
    }
}

void BodySharing::walk_on(std::uint32_t index, const Leg& leg, double seconds) {
    Progress& progress = cast_.progress[index];
    DistantWalk& walk = cast_.states[index].distant_walk;
    const Vector goal = leg.goal.value();
    if (walk.directness == 0 && paths_left_-- > 0) {
        const Vector from = walk.from.value();
        const Measure path =
            cast_.world.path_between(floor_far_beneath(cast_.world, from).value_or(from), goal);
        if (path.answer == Measure::Answer::no) {
            progress.position = walk.from;
            activity::stall(on_top(cast_, index), StallReason::no_path);
            return;
        }
        const double straight = std::max(length(level(goal - from)), 1.0);
        walk.directness = static_cast<float>(straight / std::max(path.length, straight));
    }
    const Vector way = goal - progress.position.value();
    const double left = length(level(way));
    const double step = walk.pace * seconds * (walk.directness > 0 ? walk.directness : 1);
    if (left - step > leg.radius) {
        progress.position = stored(progress.position.value() + way * (step / left));
        return;
    }
    progress.position = stored(goal);
    progress.motion = Still{};
    activity::arrive(on_top(cast_, index));
}

} // namespace troupe::routes

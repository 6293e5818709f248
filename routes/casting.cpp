#include "routes/casting.hpp"

#include "routes/activity.hpp"
#include "routes/direction.hpp"

namespace troupe::routes {
namespace {

double distance_to_players(const Theatre& theatre, Vector position) {
    double least = HUGE_VAL;
    for (const Player& player : theatre.audience.players()) {
        const Vector gap = player.placement.position - position;
        least = std::min(least, dot(gap, gap));
    }
    return std::sqrt(least);
}

double level_length(Vector way) {
    return std::sqrt(way.x * way.x + way.y * way.y);
}

/// Data walks a straight line, which may lead through walls. A body then appears at the nearer end.
Placement entrance_of(const Performer& performer) {
    const World& world = performer.theatre().world;
    const Vector here = performer.position();
    const auto* leg = std::get_if<Leg>(&performer.motion());
    const Vector from = performer.theatre().journeys[performer.index()].from;
    if (leg == nullptr || !performer.actor().on_demand) {
        return {here, performer.actor().facing.value_or(0)};
    }
    const Vector goal = leg->goal;
    const Measure drop = world.drop_at(here);
    const bool sound =
        here == from || (drop.answer != Measure::Answer::no && drop.length <= arrival_height &&
                         world.path_between(here, goal).answer != Measure::Answer::no);
    const Vector end = level_length(here - from) < level_length(goal - here) ? from : goal;
    return {sound ? here : end, yaw_of(goal - from)};
}

void take_body(const Performer& performer) {
    performer.despawn(Presence::distant);
    Journey& journey = performer.theatre().journeys[performer.index()];
    journey = {performer.position(), journey.pace};
}

void give_body(const Performer& performer) {
    performer.embody(entrance_of(performer));
    direction::go_on_in_new_body(performer);
}

} // namespace

bool is_sure_of_a_body(const Performer& performer, Vector position) {
    const Theatre& theatre = performer.theatre();
    const bool is_wanted = !performer.actor().on_demand || theatre.presence_range == 0 ||
                           distance_to_players(theatre, position) <= theatre.presence_range;
    return theatre.journeys.empty() ||
           (is_wanted &&
            theatre.world.body_limit().value_or(SIZE_MAX) >= theatre.cast.members().size());
}

void Casting::review(Theatre& theatre) {
    theatre.casting_due = false;
    if (theatre.journeys.empty()) {
        return;
    }
    // A body counts as this much nearer, so that it is not taken and given again and again.
    const double advantage = std::max(theatre.presence_range / 16, 96.0);
    const std::size_t bodies = theatre.world.body_limit().value_or(SIZE_MAX);
    theatre.journeys.resize(theatre.actors.size());
    wanted_.clear();
    distant_.clear();
    for (std::uint32_t index = 0; index < theatre.actors.size(); ++index) {
        const Performer performer{theatre, index};
        if (performer.is_away()) {
            continue;
        }
        const bool is_data = performer.actor().presence == Presence::distant;
        if (!performer.actor().on_demand) {
            wanted_.push_back({-HUGE_VAL, index});
            continue;
        }
        // With no player on, those who have bodies keep them.
        const double distance = std::min(distance_to_players(theatre, performer.position()), 1e9) -
                                (is_data ? 0 : advantage);
        if (theatre.presence_range == 0 || distance <= theatre.presence_range) {
            wanted_.push_back({distance, index});
        } else {
            distant_.push_back(index);
        }
    }
    if (wanted_.size() > bodies) {
        const auto first_without = wanted_.begin() + static_cast<std::ptrdiff_t>(bodies);
        std::ranges::nth_element(wanted_, first_without);
        for (auto next = first_without; next != wanted_.end(); ++next) {
            if (theatre.actors[next->index].on_demand) {
                distant_.push_back(next->index);
            }
        }
        wanted_.erase(first_without, wanted_.end());
        std::ranges::sort(wanted_);
        std::ranges::sort(distant_);
    }
    for (const std::uint32_t index : distant_) {
        if (theatre.actors[index].presence != Presence::distant) {
            take_body({theatre, index});
        }
    }
    for (const Candidate& candidate : wanted_) {
        if (theatre.actors[candidate.index].presence == Presence::distant) {
            give_body({theatre, candidate.index});
        }
    }
}

void Casting::move_distant(Theatre& theatre, Time elapsed) {
    constexpr int paths_a_frame = 8;
    paths_left_ = paths_a_frame;
    for (const std::uint32_t index : distant_) {
        Progress& progress = theatre.progress[index];
        const auto* leg = std::get_if<Leg>(&progress.motion);
        const auto* wait = std::get_if<Wait>(&progress.motion);
        // It may have got a body or left since the last review.
        if ((leg == nullptr && (wait == nullptr || wait->until() > theatre.now)) ||
            theatre.actors[index].presence != Presence::distant) {
            continue;
        }
        if (leg != nullptr) {
            walk(theatre, index, *leg, std::chrono::duration<double>{elapsed}.count());
        } else {
            progress.motion = Still{};
            activity::end_wait({theatre, index});
        }
    }
}

void Casting::walk(Theatre& theatre, std::uint32_t index, const Leg& leg, double seconds) {
    Progress& progress = theatre.progress[index];
    Journey& journey = theatre.journeys[index];
    const Vector goal = leg.goal;
    if (journey.directness == 0 && paths_left_-- > 0) {
        const Measure path = theatre.world.path_between(journey.from, goal);
        if (path.answer == Measure::Answer::no) {
            progress.position = journey.from;
            activity::stall({theatre, index}, StallReason::no_path);
            return;
        }
        const double straight = std::max(level_length(goal - journey.from), 1.0);
        journey.directness = static_cast<float>(straight / std::max(path.length, straight));
    }
    const Vector way = goal - progress.position;
    const double left = level_length(way);
    const double step = journey.pace * seconds * (journey.directness > 0 ? journey.directness : 1);
    if (left - step > leg.radius) {
        progress.position = progress.position + way * (step / left);
        return;
    }
    progress.position = goal;
    progress.motion = Still{};
    activity::arrive({theatre, index});
}

} // namespace troupe::routes

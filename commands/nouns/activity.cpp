#include "commands/nouns/activity.hpp"

#include "base/match.hpp"
#include "commands/reply/names.hpp"
#include "routes/post.hpp"

#include <fmt/ranges.h>

namespace troupe::commands {
namespace {

using routes::Patrol;
using routes::Presence;

std::string describe_patrol(const Patrol& patrol) {
    const std::string waypoint =
        fmt::format("waypoint {} of route {}", mark(patrol.course.index + 1), mark(patrol.id));
    return match(
        patrol.phase, [&](Patrol::Walking) { return "walking to " + waypoint; },
        [&](const Patrol::Dwelling& dwelling) {
            return (dwelling.moved_on ? "waiting to go to " : "waiting at ") + waypoint;
        },
        [&](const Patrol::Awaiting& awaiting) {
            const std::string_view cue = awaiting.awaited->name;
            return fmt::format("waiting for {} at {}",
                               cue == routes::player_cue ? "a player" : "the cue " + mark(cue),
                               waypoint);
        },
        [&](Patrol::Holding) { return "holding at " + waypoint; },
        [&](Patrol::Stalled stalled) {
            return fmt::format("{} on the way to {} ({})", mark("stalled"), waypoint,
                               describe(stalled.reason));
        });
}

std::string describe_travel(const routes::Errand& errand, const routes::Travel& travel) {
    if (travel.lingering) {
        return "playing " + mark(errand.emote);
    }
    const bool leaves = errand.purpose == routes::Errand::Purpose::leave;
    const std::string goal = !errand.place.empty() ? mark(errand.place)
                             : errand.stand        ? mark(errand.stand->position)
                                            : fmt::format("its mark{}", leaves ? ", to leave" : "");
    return travel.stalled ? fmt::format("{} on the way to {} ({})", mark("stalled"), goal,
                                        describe(*travel.stalled))
                          : "walking to " + goal;
}

std::string describe_standing(const routes::NpcState& state) {
    const routes::Duty duty = state.errand() != nullptr ? state.errand()->duty : routes::Duty{};
    if (duty.route) {
        return fmt::format("{}, since route {} has fewer than {} waypoints", mark("stalled"),
                           mark(*duty.route), mark(routes::least_waypoints));
    }
    if (duty.leader) {
        return fmt::format("{}, since its rule names nobody to follow", mark("stalled"));
    }
    return state.held_emote.empty() ? "standing"
                                    : "standing, in the pose " + mark(state.held_emote);
}

std::string describe_following(const routes::LiveCast& cast, const routes::Follow& follow) {
    const bool away = cast.state_of(follow.leader).is_away();
    return fmt::format("following NPC {}{}", mark(follow.leader),
                       away                ? ", but waiting, since its leader is not onstage"
                       : follow.stalls > 1 ? ", but " + mark("stalled")
                                           : "");
}

std::string describe_straying(const routes::NpcState& state) {
    using Phase = routes::Post::Phase;
    if (state.post.phase == Phase::kept || !routes::posts::is_kept(state)) {
        return "";
    }
    return state.post.phase == Phase::cut_off
               ? fmt::format(", but {} on the way back to where it belongs ({})", mark("stalled"),
                             describe(state.post.obstacle))
               : ", but on the way back to where it belongs";
}

} // namespace

std::string describe_activity(const routes::LiveCast& cast, NpcNumber npc) {
    const routes::NpcState& state = cast.state_of(npc);
    const std::string& entrance = cast.records.at(npc).enter;
    if (state.presence == Presence::returning) {
        return "waiting for a body";
    }
    if (state.presence == Presence::offstage) {
        return entrance.empty() ? "offstage" : "offstage, waiting for the cue " + mark(entrance);
    }
    if (state.presence == Presence::absent) {
        return state.stack.is_held() ? "absent, and " + mark("paused") : "absent";
    }
    std::string doing = match(
        state.stack.activity(), [&](routes::Stand) { return describe_standing(state); },
        [](const Patrol& patrol) { return describe_patrol(patrol); },
        [&](routes::Wander) {
            return std::string{state.errand() != nullptr ? "wandering"
                                                         : "wandering around its mark"};
        },
        [&](const routes::Follow& follow) { return describe_following(cast, follow); },
        [&](const routes::Travel& travel) { return describe_travel(*state.errand(), travel); });
    if (state.errand() != nullptr && state.errand()->arrived && !state.errand()->place.empty()) {
        doing = fmt::format("at {}, {}", mark(state.errand()->place), doing);
    }
    if (state.presence == Presence::distant) {
        doing += ", without a body";
    } else {
        doing += describe_straying(state);
    }
    if (!state.stack.is_held()) {
        return doing;
    }
    if (state.stack.find<routes::Pause>() != nullptr) {
        return fmt::format("{} while {}", mark("paused"), doing);
    }
    const bool talks = state.stack.find<routes::Talk>() != nullptr;
    return fmt::format("{} a player while {}", talks ? "talking to" : "greeting", doing);
}

std::string npc_line(const Scene& scene, const routes::LiveCast& cast, NpcNumber npc) {
    return fmt::format("{}: {}", describe_npc(scene, npc), describe_activity(cast, npc));
}

} // namespace troupe::commands

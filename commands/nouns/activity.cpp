#include "commands/nouns/activity.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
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

std::string describe_way_to(const std::string& goal, const routes::Travel& travel) {
    return travel.stalled ? fmt::format("{} on the way to {} ({})", mark("stalled"), goal,
                                        describe(*travel.stalled))
                          : "walking to " + goal;
}

/// Empty for nobody, and for a player who has left.
std::string describe_figure(const routes::LiveCast& cast, const routes::Figure& figure) {
    return match(
        figure, [](std::monostate) { return std::string{}; },
        [](NpcNumber npc) { return "NPC " + mark(npc); },
        [&](routes::PlayerId player) {
            const auto guest = cast.audience.guests().find(player);
            return guest != cast.audience.guests().end()
                       ? mark(printable(without_colours(guest->second.name), 64))
                       : "";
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
    return describe_way_to(goal, travel);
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

std::string describe_order(const routes::LiveCast& cast, const routes::NpcState& state) {
    using Kind = routes::Order::Kind;
    const routes::Order& order = *state.order();
    const routes::Activity& activity = state.stack.activity(routes::Level::top);
    const std::string figure = describe_figure(cast, order.figure);
    const std::string focus = !figure.empty() ? figure : order.focus ? mark(*order.focus) : "";

    if (const auto* follow = std::get_if<routes::Follow>(&activity)) {
        return order.duty.leader
                   ? describe_following(cast, *follow)
                   : fmt::format("following {}{}", figure,
                                 follow->stalls > 1 ? ", but " + mark("stalled") : "");
    }
    if (const auto* travel = std::get_if<routes::Travel>(&activity)) {
        const std::string goal = order.kind == Kind::surround ? "its place round " + focus
                                 : !figure.empty()            ? figure
                                 : !order.place.empty()       ? mark(order.place)
                                                              : mark(order.goal);
        return describe_way_to(goal, *travel);
    }
    const std::string standing =
        order.place.empty() ? "standing" : "standing at " + mark(order.place);
    return focus.empty() ? standing : fmt::format("{}, facing {}", standing, focus);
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

std::string describe_own(const routes::LiveCast& cast, const routes::NpcState& state) {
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
    return doing;
}

} // namespace

std::string describe_activity(const routes::LiveCast& cast, NpcNumber npc) {
    const routes::NpcState& state = cast.state_of(npc);
    const std::string& entrance = cast.records.at(npc).enter;
    const std::string by_whom =
        state.order() != nullptr ? ", on the orders of " + mark(state.order()->source.giver) : "";
    if (state.stack.find<routes::Possession>() != nullptr) {
        return "possessed by " + mark(state.order()->source.giver);
    }
    if (state.presence == Presence::vanished) {
        return "vanished" + by_whom;
    }
    if (state.presence == Presence::returning) {
        return "waiting for a body";
    }
    if (state.presence == Presence::offstage) {
        return entrance.empty() ? "offstage" : "offstage, waiting for the cue " + mark(entrance);
    }
    if (state.presence == Presence::absent) {
        return state.stack.is_held(routes::Level::top) ? "absent, and " + mark("paused") : "absent";
    }
    std::string doing =
        state.order() != nullptr ? describe_order(cast, state) : describe_own(cast, state);
    if (state.presence == Presence::distant) {
        doing += ", without a body";
    } else {
        doing += describe_straying(state);
    }
    doing += by_whom;
    if (!state.stack.is_held(routes::Level::top)) {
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

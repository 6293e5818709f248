// How the director reacts to changes to the cast and the routes.
#include "routes/activity.hpp"
#include "routes/director.hpp"
#include "routes/orders.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes {
namespace {

void recount_cues(LiveCast& cast, const Rewrite& rewrite) {
    const auto count_waypoints = [&](const Route& route, int more) {
        for (const Waypoint& waypoint : route.waypoints) {
            cast.cues.count_awaiting(waypoint.await, more);
        }
    };
    for (const auto& [id, before] : rewrite.routes) {
        if (before != nullptr) {
            count_waypoints(*before, -1);
        }
        if (const auto after = cast.routes.find(id); after != cast.routes.end()) {
            count_waypoints(after->second, 1);
        }
    }
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (npc.before != nullptr) {
            cast.cues.count_awaiting(npc.before->enter, -1);
        }
        if (const auto after = cast.records.find(npc.number); after != cast.records.end()) {
            cast.cues.count_awaiting(after->second.enter, 1);
        }
    }
}

} // namespace

void Director::react_to(const Rewrite& rewrite) {
    recount_cues(cast_, rewrite);
    const std::optional<Patrol> patrol = inherited_patrol(rewrite);
    // Bodies go before others come, so the host never needs more than either scene does.
    std::set<NpcNumber> gone;
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (npc.before != nullptr && (rewrite.fresh_start || !cast_.records.contains(npc.number))) {
            remove(npc.number);
            gone.insert(gone.end(), npc.number);
        }
    }
    react_to_route_edits(rewrite);
    react_to_npc_edits(rewrite);
    if (patrol) {
        const LiveNpc successor{cast_, rewrite.succession->second};
        if (auto* own = std::get_if<Patrol>(&successor.activity());
            own != nullptr && own->id == patrol->id) {
            successor.interrupt();
            own->course = patrol->course;
            patrolling::walk(successor, *own);
        }
    }
    if (!gone.empty()) {
        orders::forget_those_who_left(cast_, gone);
    }
    if (!gone.empty() || !rewrite.routes.empty()) {
        recall_stranded_followers();
    }
}

std::optional<Patrol> Director::inherited_patrol(const Rewrite& rewrite) const {
    if (rewrite.succession) {
        // The follower may have taken over already, when its leader went offstage.
        for (const NpcNumber walker : {rewrite.succession->first, rewrite.succession->second}) {
            if (const auto* patrol =
                    std::get_if<Patrol>(&cast_.state_of(walker).stack.activity())) {
                return *patrol;
            }
        }
    }
    return std::nullopt;
}

void Director::react_to_npc_edits(const Rewrite& rewrite) {
    const auto is_new = [&](const Rewrite::OfNpc& npc) {
        return npc.before == nullptr || rewrite.fresh_start;
    };
    const auto remains = [&](const Rewrite::OfNpc& npc) {
        return cast_.records.contains(npc.number);
    };
    // Growing by little keeps an NPC's share of memory small.
    if (cast_.records.size() > cast_.states.capacity()) {
        const std::size_t room = std::max(cast_.records.size(), cast_.states.size() * 9 / 8);
        cast_.states.reserve(room);
        cast_.progress.reserve(room);
        due_.reserve(room);
    }
    // All get their indices before any begins, since they may refer to each other.
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (remains(npc)) {
            if (is_new(npc)) {
                admit(npc.number);
            }
            adopt_record(npc.number, is_new(npc) ? nullptr : npc.before);
        }
    }
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (remains(npc) && is_new(npc)) {
            (npc.expects_errand ? control::go_offstage : control::restart)({cast_, npc.number});
        } else if (remains(npc)) {
            control::react_to_edit({cast_, npc.number}, *npc.before, rewrite.intent);
        }
    }
}

void Director::admit(NpcNumber number) {
    auto index = static_cast<std::uint32_t>(cast_.states.size());
    if (free_indices_.empty()) {
        cast_.states.emplace_back();
        cast_.progress.emplace_back();
    } else {
        index = free_indices_.extract(free_indices_.begin()).value();
    }
    cast_.indices.emplace(number, index);
    cast_.sharing_due = true;
    cast_.states[index].npc = number;
    cast_.outbox.expect_burst();
}

void Director::remove(NpcNumber number) {
    const LiveNpc leaving{cast_, number};
    leaving.interrupt();
    cast_.progress[leaving.index()].motion = Still{};
    leaving.despawn(Presence::offstage);
    cast_.followers.erase({leaving.state().leader.value_or(NpcNumber{}), number});
    leaving.state() = NpcState{.redirections = leaving.state().redirections};
    greeters_.erase(leaving.index());
    chatterers_.erase(leaving.index());
    cast_.indices.erase(number);
    cast_.audience.forget_npc(number);
    escorts_.forget(number);
    cast_.shares_bodies = cast_.shares_bodies && !cast_.indices.empty();
    free_indices_.insert(leaving.index());
}

void Director::adopt_record(NpcNumber number, const Npc* before) {
    const LiveNpc changed{cast_, number};
    const Npc& record = changed.record();
    changed.take_up_duty();

    if (record.greet_radius > 0) {
        greeters_[changed.index()].set_radius(record.greet_radius);
    } else if (greeters_.erase(changed.index()) > 0 && changed.under<Greeting>() != nullptr) {
        control::carry_on(changed);
    }

    if (record.chatter.lines.empty()) {
        chatterers_.erase(changed.index());
    } else if (const auto [chatterer, is_new] = chatterers_.try_emplace(changed.index());
               is_new || before->chatter.every != record.chatter.every) {
        chatterer->second.schedule(changed);
    }
}

// Whoever is on a route that has become too short is given something else to do afterwards.
void Director::react_to_route_edits(const Rewrite& rewrite) {
    if (rewrite.routes.empty()) {
        return;
    }
    // Found first, since one that goes on may hand its patrol, already renumbered, to another.
    std::vector<std::uint32_t> walkers;
    for (std::uint32_t index = 0; index < cast_.states.size(); ++index) {
        const auto* patrol = std::get_if<Patrol>(&cast_.states[index].stack.activity());
        if (patrol != nullptr && rewrite.routes.contains(patrol->id) &&
            cast_.walkable(patrol->id) != nullptr) {
            walkers.push_back(index);
        }
    }
    for (const std::uint32_t index : walkers) {
        auto& patrol = std::get<Patrol>(cast_.states[index].stack.activity());
        patrolling::reconsider({cast_, index}, patrol, *rewrite.routes.at(patrol.id),
                               rewrite.recorded);
    }
    review_errands();
}

// After a hand-over, followers depend on a route or a leader that their records do not name.
void Director::recall_stranded_followers() {
    for (const auto& [leader, follower] : cast_.followers) {
        const LiveNpc each = on_top(cast_, follower);
        const auto* patrol = std::get_if<Patrol>(&each.activity());
        const auto* follow = std::get_if<Follow>(&each.activity());
        if ((patrol != nullptr && cast_.walkable(patrol->id) == nullptr) ||
            (follow != nullptr && !cast_.indices.contains(follow->leader))) {
            activity::begin(each);
        }
    }
}

// An errand's route may become too short to walk, and long enough again.
void Director::review_errands() {
    for (std::uint32_t index = 0; index < cast_.states.size(); ++index) {
        const LiveNpc npc{cast_, index};
        if (npc.errand() != nullptr && npc.errand()->arrived && npc.errand()->duty.route &&
            (cast_.walkable(npc.errand()->duty.route) != nullptr
                 ? std::holds_alternative<Stand>(npc.activity())
                 : std::holds_alternative<Patrol>(npc.activity()))) {
            activity::begin(npc);
        }
    }
}

} // namespace troupe::routes

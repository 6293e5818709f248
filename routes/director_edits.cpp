// How the director follows changes to the cast and the routes.
#include "routes/activity.hpp"
#include "routes/director.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes {

void Director::follow(const Rewrite& rewrite) {
    const std::map<NpcNumber, Patrol> inherited = inherited_patrols(rewrite);
    // Bodies go before others come, so the host never needs more than either scene does.
    bool anyone_left = false;
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (npc.before != nullptr && (rewrite.fresh_start || !theatre_.cast.contains(npc.number))) {
            dismiss(npc.number);
            anyone_left = true;
        }
    }
    follow_route_edits(rewrite);
    follow_npc_edits(rewrite);
    for (const auto& [heir, patrol] : inherited) {
        const Performer successor = performer(heir);
        if (auto* own = std::get_if<Patrol>(&successor.actor().activity);
            own != nullptr && own->id == patrol.id) {
            successor.interrupt();
            own->course = patrol.course;
            patrolling::walk(successor, *own);
        }
    }
    if (anyone_left || !rewrite.routes.empty()) {
        recall_stranded_followers();
    }
}

std::map<NpcNumber, Patrol> Director::inherited_patrols(const Rewrite& rewrite) const {
    std::map<NpcNumber, Patrol> inherited;
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (npc.succeeds) {
            // It may have taken over already, when its leader went offstage.
            for (const NpcNumber walker : {*npc.succeeds, npc.number}) {
                if (const auto* patrol = std::get_if<Patrol>(&actor(walker).activity)) {
                    inherited.emplace(npc.number, *patrol);
                }
            }
        }
    }
    return inherited;
}

void Director::follow_npc_edits(const Rewrite& rewrite) {
    const auto is_new = [&](const Rewrite::OfNpc& npc) {
        return npc.before == nullptr || rewrite.fresh_start;
    };
    const auto remains = [&](const Rewrite::OfNpc& npc) {
        return theatre_.cast.contains(npc.number);
    };
    make_room_for(theatre_.cast.members().size());
    // All get their indices before any begins, since they may refer to each other.
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (remains(npc)) {
            if (is_new(npc)) {
                admit(npc.number);
            }
            update_habits(npc.number, is_new(npc) ? nullptr : npc.before);
        }
    }
    for (const Rewrite::OfNpc& npc : rewrite.npcs) {
        if (remains(npc) && is_new(npc)) {
            (npc.expects_errand ? direction::go_offstage
                                : direction::restart)(performer(npc.number));
        } else if (remains(npc)) {
            direction::follow_edit(performer(npc.number), *npc.before, npc.intent);
        }
    }
}

void Director::make_room_for(std::size_t npcs) {
    // Growing by little keeps an NPC's share of memory small.
    if (npcs > theatre_.actors.capacity()) {
        const std::size_t room = std::max(npcs, theatre_.actors.size() * 9 / 8);
        theatre_.actors.reserve(room);
        theatre_.progress.reserve(room);
        due_.reserve(room);
    }
}

void Director::admit(NpcNumber npc) {
    auto index = static_cast<std::uint32_t>(theatre_.actors.size());
    if (free_indices_.empty()) {
        theatre_.actors.emplace_back();
        theatre_.progress.emplace_back();
    } else {
        index = free_indices_.extract(free_indices_.begin()).value();
    }
    theatre_.indices.emplace(npc, index);
    theatre_.casting_due = true;
    theatre_.actors[index].npc = npc;
    theatre_.outbox.expect_burst();
}

void Director::dismiss(NpcNumber npc) {
    const Performer leaving = performer(npc);
    leaving.interrupt();
    leaving.unsuspend();
    leaving.settle();
    leaving.despawn(Presence::offstage);
    theatre_.followers.erase({leaving.actor().leader.value_or(NpcNumber{}), npc});
    leaving.actor() = Actor{.take = leaving.actor().take};
    greeters_.erase(leaving.index());
    talkers_.erase(leaving.index());
    theatre_.indices.erase(npc);
    if (theatre_.indices.empty()) {
        theatre_.journeys.clear();
    }
    free_indices_.insert(leaving.index());
}

void Director::update_habits(NpcNumber npc, const Npc* before) {
    const Performer changed = performer(npc);
    const Npc& record = changed.npc();
    changed.take_up_duty();

    if (record.greet_radius > 0) {
        greeters_[changed.index()].set_radius(record.greet_radius);
    } else if (greeters_.erase(changed.index()) > 0 &&
               changed.is_suspended(Suspension::Cause::greeting)) {
        direction::carry_on(changed);
    }

    if (record.chatter.lines.empty()) {
        talkers_.erase(changed.index());
    } else if (const auto [talker, is_new] = talkers_.try_emplace(changed.index());
               is_new || before->chatter.every != record.chatter.every) {
        talker->second.schedule(changed);
    }
}

// Whoever is on a route that has become too short is given something else to do afterwards.
void Director::follow_route_edits(const Rewrite& rewrite) {
    if (rewrite.routes.empty()) {
        return;
    }
    // Found first, since one that goes on may hand its patrol, already renumbered, to another.
    std::vector<std::uint32_t> walkers;
    for (std::uint32_t index = 0; index < theatre_.actors.size(); ++index) {
        const auto* patrol = std::get_if<Patrol>(&theatre_.actors[index].activity);
        if (patrol != nullptr && rewrite.routes.contains(patrol->id) &&
            theatre_.walkable(patrol->id) != nullptr) {
            walkers.push_back(index);
        }
    }
    for (const std::uint32_t index : walkers) {
        auto& patrol = std::get<Patrol>(theatre_.actors[index].activity);
        const Rewrite::OfRoute& edit = rewrite.routes.at(patrol.id);
        patrolling::reconsider({theatre_, index}, patrol, *edit.before, edit.recorded);
    }
    review_errands();
}

// After a hand-over, followers depend on a route or a leader that their records do not name.
void Director::recall_stranded_followers() {
    for (const auto& [leader, follower] : theatre_.followers) {
        const Performer each = performer(follower);
        const auto* patrol = std::get_if<Patrol>(&each.actor().activity);
        const auto* follow = std::get_if<Follow>(&each.actor().activity);
        if ((patrol != nullptr && theatre_.walkable(patrol->id) == nullptr) ||
            (follow != nullptr && !theatre_.indices.contains(follow->leader))) {
            activity::begin(each);
        }
    }
}

// An errand's route may become too short to walk, and long enough again.
void Director::review_errands() {
    for (std::uint32_t index = 0; index < theatre_.actors.size(); ++index) {
        const Actor& actor = theatre_.actors[index];
        if (actor.errand && actor.errand->arrived && actor.errand->duty.route &&
            (theatre_.walkable(actor.errand->duty.route) != nullptr
                 ? std::holds_alternative<Stand>(actor.activity)
                 : std::holds_alternative<Patrol>(actor.activity))) {
            activity::begin({theatre_, index});
        }
    }
}

} // namespace troupe::routes

#include "routes/director.hpp"

#include "routes/overloaded.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes {

void Director::add(NpcNumber npc) {
    if (free_indices_.empty()) {
        free_indices_.push_back(static_cast<std::uint32_t>(actors_.size()));
        actors_.emplace_back();
        progress_.emplace_back();
        due_.reserve(actors_.capacity());
    }
    const std::uint32_t index = free_indices_.back();
    free_indices_.pop_back();
    indices_.emplace(npc, index);
    actors_[index].npc = npc;
    direction::restart(performer(index));
    theatre_.outbox.expect_burst();
}

void Director::remove(NpcNumber npc) {
    const std::uint32_t index = indices_.at(npc);
    const Performer leaving = performer(index);
    leaving.interrupt();
    leaving.settle();
    leaving.despawn(Presence::offstage);
    actors_[index] = Actor{.take = actors_[index].take};
    indices_.erase(npc);
    free_indices_.push_back(index);
}

void Director::follow_route_edit(RouteId route, bool recorded) {
    for (std::uint32_t index = 0; index < actors_.size(); ++index) {
        auto* patrol = std::get_if<Patrol>(&actors_[index].activity);
        if (patrol != nullptr && patrol->id == route) {
            patrolling::reconsider(performer(index), *patrol, recorded);
        }
    }
}

void Director::begin_frame(Time elapsed) {
    constexpr Time watch_interval{250};
    unwatched_ += elapsed;
    watched_ = unwatched_ >= watch_interval ? std::exchange(unwatched_, {}) : Time{};
    theatre_.now += elapsed;
}

void Director::end_frame() {
    run_due();
    std::erase_if(returning_, [this](std::uint32_t index) {
        const Actor& actor = actors_[index];
        if (actor.presence == Presence::returning && actor.return_time <= theatre_.now) {
            direction::come_back(performer(index));
        }
        return actor.presence != Presence::returning;
    });
}

void Director::locate(const BodyReport& report) {
    if (Progress* progress = progress_of(report.id)) {
        progress->position = report.position;
    }
}

const Order* Director::next_order() {
    Order* order = theatre_.outbox.pop();
    while (order != nullptr && !still_stands(*order)) {
        order = theatre_.outbox.pop();
    }
    return order;
}

// The held emote is noted here and not where it is ordered, since that order may yet be dropped.
bool Director::still_stands(Order& order) {
    Actor& actor = actors_[order.body.index];
    const bool current = order.take == actor.take;
    return match(
        order.what,
        [&](const order::Spawn&) {
            actor.held_emote.clear();
            return true;
        },
        [](const order::Despawn&) { return true; }, [](const order::Dress&) { return true; },
        [](const order::Place&) { return true; },
        [&](const order::Emote& emote) {
            if (current && emote.hold) {
                actor.held_emote = theatre_.outbox.text(emote.name);
            }
            return current;
        },
        [&](order::EndEmote& end) {
            if (!(current || end.ends_pose) || actor.held_emote.empty()) {
                return false;
            }
            end.name = theatre_.outbox.keep(actor.held_emote);
            actor.held_emote.clear();
            return true;
        },
        [&](const auto&) { return current; });
}

// In a crowd, waiting for memory is most of what an arrival costs. So arrivals are collected, and
// what they need is fetched for all of them at once.
void Director::note_due(std::uint32_t index) {
    progress_[index].motion = Still{};
    __builtin_prefetch(&actors_[index]);
    __builtin_prefetch(&actors_[index].last_reached);
    __builtin_prefetch(&actors_[index].posing);
    due_.push_back(index);
}

void Director::run_due() {
    for (const std::uint32_t index : due_) {
        patrolling::prefetch(std::get<Patrol>(actors_[index].activity));
    }
    for (const std::uint32_t index : due_) {
        auto& patrol = std::get<Patrol>(actors_[index].activity);
        const bool arrived = std::holds_alternative<Patrol::Walking>(patrol.phase);
        (arrived ? patrolling::arrive : patrolling::end_dwell)(performer(index), patrol);
    }
    due_.clear();
}

void Director::on_stall(std::uint32_t index, StallReason reason) {
    patrolling::stall(performer(index), std::get<Patrol>(actors_[index].activity), reason);
}

void Director::on_body_gone(std::uint32_t index, BodyStatus how) {
    direction::lose_body(performer(index), how);
    returning_.push_back(index);
}

} // namespace troupe::routes

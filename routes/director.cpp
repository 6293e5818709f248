#include "routes/director.hpp"

#include "base/match.hpp"
#include "routes/activity.hpp"
#include "routes/follow.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes {

void Director::begin_frame(Time elapsed) {
    constexpr Time watch_interval{250};
    unwatched_ += elapsed;
    watched_ = unwatched_ >= watch_interval ? std::exchange(unwatched_, {}) : Time{};
    theatre_.now += elapsed;
    elapsed_ = elapsed;
    theatre_.casting_due = theatre_.casting_due || watched_ > Time{};
}

void Director::look_closely(const BodyReport& report) {
    Progress* progress = progress_of(report.id);
    if (progress == nullptr) {
        return;
    }
    progress->position = report.position;
    if (report.status == BodyStatus::dead || report.status == BodyStatus::lost) {
        on_body_gone(report.id.index, report.status);
    } else if (auto* leg = std::get_if<Leg>(&progress->motion)) {
        if (has_arrived(report.position, leg->goal, leg->radius)) {
            note_due(report.id.index, true);
        } else if (report.status == BodyStatus::no_path) {
            if (report.order == progress->order) {
                on_stall(report.id.index, StallReason::no_path);
            }
        } else if (watched_ > Time{} && report.order == progress->order &&
                   report.status != BodyStatus::blocked &&
                   leg->watch.gives_up(report.path_left, watched_)) {
            on_stall(report.id.index, StallReason::no_progress);
        }
    } else if (const auto* wait = std::get_if<Wait>(&progress->motion)) {
        if (wait->until() <= theatre_.now) {
            note_due(report.id.index, false);
        }
    }
}

void Director::end_frame() {
    casting_.move_distant(theatre_, elapsed_);
    run_due();
    for (Cue* cue : theatre_.signalled) {
        direction::raise(theatre_, *cue);
    }
    theatre_.signalled.clear();
    bring_back_bodies();
    run_habits();
    theatre_.speech_limit.end_frame(theatre_.now, theatre_.audience);
}

void Director::bring_back_bodies() {
    std::erase_if(returning_, [this](std::uint32_t index) {
        const Actor& actor = theatre_.actors[index];
        if (actor.presence == Presence::returning && actor.return_time <= theatre_.now) {
            direction::come_back({theatre_, index});
        }
        return actor.presence != Presence::returning;
    });
}

void Director::run_habits() {
    if (watched_ > Time{}) {
        following::keep_up(theatre_);
        theatre_.cues.tidy(theatre_.actors.size());
    }
    for (auto& [index, greeter] : greeters_) {
        greeter.look_around(theatre_, index);
    }
    for (auto& [index, talker] : talkers_) {
        if (talker.is_due(theatre_.now)) {
            talker.talk({theatre_, index});
        }
    }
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
    Actor& actor = theatre_.actors[order.body.index];
    const bool current = order.take == actor.take;
    return match(
        order.what,
        [&](const order::Spawn&) {
            actor.held_emote.clear();
            return true;
        },
        [](const order::Despawn&) { return true; }, [](const order::Dress&) { return true; },
        [](const order::Place&) { return true; }, [](const order::Nothing&) { return false; },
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
void Director::note_due(std::uint32_t index, bool arrived) {
    theatre_.progress[index].motion = Still{};
    const Actor& actor = theatre_.actors[index];
    __builtin_prefetch(&actor);
    __builtin_prefetch(&actor.activity);
    __builtin_prefetch(&actor.last_reached);
    __builtin_prefetch(&actor.errand);
    due_.push_back({index, arrived});
}

void Director::run_due() {
    for (const Due& due : due_) {
        if (const auto* patrol = std::get_if<Patrol>(&theatre_.actors[due.index].activity)) {
            __builtin_prefetch(&patrol->route->waypoints);
            __builtin_prefetch(&patrol->route->mode);
        }
    }
    for (const Due& due : due_) {
        if (const auto* patrol = std::get_if<Patrol>(&theatre_.actors[due.index].activity)) {
            patrolling::prefetch(*patrol);
        }
    }
    for (const Due& due : due_) {
        const Performer performer{theatre_, due.index};
        // Unless an earlier one has just given it something else to do.
        if (std::holds_alternative<Still>(performer.motion()) && performer.has_body()) {
            (due.arrived ? activity::arrive : activity::end_wait)(performer);
        }
    }
    due_.clear();
}

void Director::on_stall(std::uint32_t index, StallReason reason) {
    activity::stall({theatre_, index}, reason);
}

void Director::on_body_gone(std::uint32_t index, BodyStatus how) {
    direction::lose_body({theatre_, index}, how);
    returning_.push_back(index);
}

} // namespace troupe::routes

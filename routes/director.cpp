#include "routes/director.hpp"

#include "base/match.hpp"
#include "routes/activity.hpp"
#include "routes/follow.hpp"

namespace troupe::routes {

Progress* Director::progress_of(BodyId body) const {
    std::vector<Progress>& all = cast_.progress;
    return body.index < all.size() && all[body.index].is_of(body) ? &all[body.index] : nullptr;
}

void Director::advance(Time elapsed) {
    constexpr Time watch_interval{250};
    cast_.now += elapsed;
    unwatched_ += elapsed;
    watched_ = unwatched_ >= watch_interval ? std::exchange(unwatched_, {}) : Time{};
    cast_.sharing_due = cast_.sharing_due || watched_ > Time{};
}

inline void Director::watch_leg(const BodyReport& report, Progress& progress, Leg& leg) {
    const std::uint32_t index = report.id.index;
    const bool answers_this_leg = report.order == progress.order;
    if (has_arrived(report.position, leg.goal, leg.radius)) {
        progress.motion = Still{};
        due_.push_back({index, true});
    } else if (answers_this_leg && report.status == BodyStatus::no_path) {
        activity::stall({cast_, index}, StallReason::no_path);
    } else if (watched_ > Time{} && answers_this_leg && report.status != BodyStatus::blocked &&
               leg.watch.gives_up(static_cast<float>(report.path_left), watched_)) {
        activity::stall({cast_, index}, StallReason::no_progress);
    }
}

void Director::watch(BodyReports bodies) {
    for (std::size_t place = 0; place < bodies.count; ++place) {
        const BodyReport report = bodies[place];
        Progress* progress = progress_of(report.id);
        if (progress == nullptr) {
            continue;
        }
        progress->position = report.position;
        if (report.status == BodyStatus::dead || report.status == BodyStatus::lost) {
            control::lose_body({cast_, report.id.index}, report.status);
            returning_.push_back(report.id.index);
        } else if (auto* leg = std::get_if<Leg>(&progress->motion)) {
            watch_leg(report, *progress, *leg);
        } else if (const auto* wait = std::get_if<Wait>(&progress->motion);
                   wait != nullptr && wait->until <= cast_.now) {
            progress->motion = Still{};
            due_.push_back({report.id.index, false});
        }
    }
}

void Director::run_due() {
    for (const Due& due : due_) {
        const LiveNpc npc{cast_, due.index};
        // Unless an earlier one has just given it something else to do.
        if (std::holds_alternative<Still>(npc.motion()) && npc.has_body()) {
            (due.arrived ? activity::arrive : activity::end_wait)(npc);
        }
    }
    due_.clear();
}

void Director::raise_signalled_cues() {
    for (Cue* cue : cast_.cues.signalled) {
        control::raise(cast_, *cue);
    }
    cast_.cues.signalled.clear();
    if (watched_ > Time{}) {
        cast_.cues.tidy(cast_.states.size());
    }
}

void Director::bring_back_bodies() {
    std::erase_if(returning_, [this](std::uint32_t index) {
        const NpcState& state = cast_.states[index];
        if (state.presence == Presence::returning && state.return_time <= cast_.now) {
            control::come_back({cast_, index});
        }
        return state.presence != Presence::returning;
    });
}

void Director::mind_company() {
    if (watched_ > Time{}) {
        following::keep_up(cast_);
    }
    for (auto& [index, greeter] : greeters_) {
        greeter.look_around({cast_, index});
    }
    for (auto& [index, talker] : talkers_) {
        if (talker.is_due(cast_.now)) {
            talker.talk({cast_, index});
        }
    }
}

void Director::locate(BodyReports bodies) {
    for (std::size_t place = 0; place < bodies.count; ++place) {
        if (Progress* progress = progress_of(bodies[place].id)) {
            progress->position = bodies[place].position;
        }
    }
}

std::optional<NpcNumber> Director::npc_with(BodyId body) const {
    return progress_of(body) != nullptr ? std::optional{cast_.states[body.index].npc}
                                        : std::nullopt;
}

const Message* Director::next_message() {
    Message* message = cast_.outbox.pop();
    while (message != nullptr && !still_stands(*message)) {
        message = cast_.outbox.pop();
    }
    return message;
}

// The held emote is noted here and not where it is ordered, since that message may yet be dropped.
bool Director::still_stands(Message& message) {
    NpcState& state = cast_.states[message.body.index];
    const bool current = message.redirections == state.redirections;
    return match(
        message.what,
        [&](const message::Spawn&) {
            state.held_emote.clear();
            return true;
        },
        [](const message::Despawn&) { return true; }, [](const message::Dress&) { return true; },
        [](const message::Place&) { return true; }, [](const message::Nothing&) { return false; },
        [&](const message::Emote& emote) {
            if (current && emote.hold) {
                state.held_emote = cast_.outbox.text(emote.name);
            }
            return current;
        },
        [&](message::EndEmote& end) {
            if (!(current || end.ends_pose) || state.held_emote.empty()) {
                return false;
            }
            end.name = cast_.outbox.keep(state.held_emote);
            state.held_emote.clear();
            return true;
        },
        [&](const auto&) { return current; });
}

} // namespace troupe::routes

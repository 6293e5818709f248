#include "routes/director.hpp"

#include "base/match.hpp"
#include "routes/activity.hpp"
#include "routes/orders.hpp"
#include "routes/possession.hpp"
#include "routes/post.hpp"
#include "routes/talking.hpp"

namespace troupe::routes {

namespace {

/// Null for a body that is gone.
Progress* progress_of(std::span<Progress> all, BodyId body) {
    return body.index < all.size() && all[body.index].is_of(body) ? &all[body.index] : nullptr;
}

/// In a large cast, an arrival would mostly wait for its state to come from memory.
void prefetch(const NpcState& state) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t offset = 0; offset < sizeof state; offset += cache_line) {
        __builtin_prefetch(reinterpret_cast<const char*>(&state) + offset);
    }
}

bool is_in_trouble(BodyStatus status) {
    return status >= BodyStatus::blocked && status <= BodyStatus::lost;
}

} // namespace

void Director::advance(Time elapsed) {
    constexpr Time watch_interval{250};
    cast_.now += elapsed;
    unwatched_ += elapsed;
    watched_ = unwatched_ >= watch_interval ? std::exchange(unwatched_, {}) : Time{};
    cast_.sharing_due = cast_.sharing_due || watched_ > Time{};
}

void Director::watch(BodyReports bodies) {
    const std::span all{cast_.progress};
    const Time watched = watched_;
    for (std::size_t place = 0; place < bodies.count; ++place) {
        const BodyReport& report = bodies[place];
        Progress* progress = progress_of(all, report.id);
        if (progress == nullptr) {
            continue;
        }
        progress->position = stored(report.position);
        Leg* leg = std::get_if<Leg>(&progress->motion);
        if (is_in_trouble(report.status) || leg == nullptr ||
            has_arrived(report.position, leg->goal.value(), leg->radius)) {
            look_closely(report, *progress);
        } else if (watched > Time{} && report.order == progress->latest_walk &&
                   (leg->watch.gives_up(static_cast<float>(report.path_left), watched) ||
                    report.status == BodyStatus::standing)) {
            look_at_laggard(report, *leg);
        }
    }
}

void Director::look_at_laggard(const BodyReport& report, const Leg& leg) {
    const LiveNpc npc = on_top(cast_, report.id.index);
    if (leg.watch.has_given_up()) {
        activity::stall(npc, StallReason::no_progress);
    } else {
        activity::lower_goal(npc);
    }
}

void Director::look_closely(const BodyReport& report, Progress& progress) {
    const std::uint32_t index = report.id.index;
    const auto* leg = std::get_if<Leg>(&progress.motion);
    const auto* wait = std::get_if<Wait>(&progress.motion);
    if (report.status == BodyStatus::dead || report.status == BodyStatus::lost) {
        control::lose_body({cast_, index}, report.status);
        returning_.push_back(index);
    } else if (leg != nullptr ? has_arrived(report.position, leg->goal.value(), leg->radius)
                              : wait != nullptr && wait->until <= cast_.now) {
        due_.push_back({index, leg != nullptr});
        prefetch(cast_.states[index]);
        progress.motion = Still{};
    } else if (leg != nullptr && report.status == BodyStatus::no_path &&
               report.order == progress.latest_walk) {
        activity::stall(on_top(cast_, index), StallReason::no_path);
    } else if (leg == nullptr && watched_ > Time{}) {
        posts::keep(on_top(cast_, index), report, watched_);
    }
}

void Director::run_due() {
    for (const Due& due : due_) {
        const LiveNpc npc = on_top(cast_, due.index);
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
    possessions::keep_up(cast_);
    orders::keep_up(cast_, watched_ > Time{});
    if (std::exchange(cast_.followers_due, false) || watched_ > Time{}) {
        escorts_.keep_up();
    }
    talking::keep_up(cast_);
    for (auto& [index, greeter] : greeters_) {
        greeter.look_around({cast_, index});
    }
    for (auto& [index, chatterer] : chatterers_) {
        if (chatterer.is_due(cast_.now)) {
            chatterer.talk({cast_, index});
        }
    }
}

void Director::locate(BodyReports bodies) {
    for (std::size_t place = 0; place < bodies.count; ++place) {
        if (Progress* progress = progress_of(cast_.progress, bodies[place].id)) {
            progress->position = stored(bodies[place].position);
        }
    }
}

std::optional<NpcNumber> Director::npc_with(BodyId body) const {
    return progress_of(cast_.progress, body) != nullptr
               ? std::optional{cast_.states[body.index].npc}
               : std::nullopt;
}

const Message* Director::next_message() {
    cast_.speech_limit.count_offers(cast_.now, cast_.audience);
    Message* message = cast_.outbox.pop();
    while (message != nullptr && !still_stands(*message)) {
        message = cast_.outbox.pop();
    }
    return message;
}

// The held emote is noted here and not where it is ordered, since that message may yet be dropped.
bool Director::still_stands(Message& message) {
    if (message.npc == NpcNumber{}) {
        return true;
    }
    NpcState& state = cast_.states[message.body.index];
    const bool current = message.redirections == state.redirections;
    return match(
        message.what,
        [&](const message::Spawn&) {
            state.held_emote.clear();
            return true;
        },
        [](const message::Despawn&) { return true; }, [](const message::Dress&) { return true; },
        [](const message::Place&) { return true; }, [](const message::Possess&) { return true; },
        [](const message::Nothing&) { return false; },
        [&](const message::Emote& emote) {
            if (current && emote.hold) {
                state.held_emote = cast_.outbox.text(emote.name);
            } else if (current) {
                cast_.transcript.add(Transcript::Kind::emote, cast_.now, message.npc, "",
                                     cast_.outbox.text(emote.name));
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

#include "routes/performer.hpp"

#include "routes/fingerprint.hpp"

#include "routes/casting.hpp"

namespace troupe::routes {

std::optional<Time> Performer::wait_left() const {
    const auto* wait = std::get_if<Wait>(&motion());
    return wait != nullptr ? std::optional{wait->until() - own_time()} : std::nullopt;
}

Duty Performer::duty() const {
    if (actor_.errand && actor_.errand->purpose != Errand::Purpose::go_home) {
        return actor_.errand->duty;
    }
    const Npc& record = npc();
    return {record.route,         record.leader, record.wander_radius,
            record.mark.position, record.start,  record.follow_distance};
}

void Performer::take_up_duty() const {
    actor_.speed = actor_.errand ? actor_.errand->speed.value_or(npc().speed) : npc().speed;
    if (const auto former = std::exchange(actor_.leader, duty().leader)) {
        theatre_.followers.erase({*former, actor_.npc});
    }
    if (actor_.leader) {
        theatre_.followers.insert({*actor_.leader, actor_.npc});
    }
}

Text Performer::put_on_model() const {
    if (actor_.errand) {
        actor_.errand->worn = wears_errands_model();
    }
    return keep(wears_errands_model() ? actor_.errand->model : npc().model);
}

void Performer::set_on_demand(bool on_demand) const {
    if (std::exchange(actor_.on_demand, on_demand) != on_demand) {
        theatre_.journeys.resize(theatre_.actors.size());
        theatre_.journeys[index_] = {
            progress_.position, static_cast<float>(theatre_.world.units_per_second(actor_.speed))};
        theatre_.casting_due = true;
    }
}

void Performer::spawn(const Placement& placement) const {
    if (is_sure_of_a_body(*this, placement.position)) {
        embody(placement);
    } else {
        actor_.presence = Presence::distant;
        theatre_.casting_due = true;
        place(placement);
    }
}

void Performer::embody(const Placement& placement) const {
    ++progress_.generation;
    progress_.position = placement.position;
    actor_.presence = Presence::onstage;
    actor_.spawn_time = theatre_.now;
    actor_.facing = static_cast<float>(normal_yaw(placement.yaw));
    send(order::Spawn{placement, keep(npc().name), put_on_model()});
}

void Performer::despawn(Presence presence) const {
    if (has_body()) {
        send(order::Despawn{});
        ++progress_.generation;
    }
    actor_.presence = presence;
    actor_.posing = false;
}

void Performer::dress() const {
    send(order::Dress{keep(npc().name), put_on_model()});
}

void Performer::update_model() const {
    if (actor_.errand->worn != wears_errands_model()) {
        dress();
    }
}

void Performer::place(const Placement& placement) const {
    progress_.position = placement.position;
    actor_.facing = static_cast<float>(normal_yaw(placement.yaw));
    send(order::Place{placement});
    theatre_.casting_due = theatre_.casting_due || actor_.on_demand;
}

void Performer::walk_to(Vector goal, Speed speed, std::uint16_t radius) const {
    motion() = Leg{.goal = goal, .radius = radius};
    if (actor_.on_demand) {
        theatre_.journeys[index_] = {progress_.position,
                                     static_cast<float>(theatre_.world.units_per_second(speed))};
    }
    if (actor_.suspension) {
        return;
    }
    if (actor_.posing) {
        end_emote();
    }
    actor_.facing.reset();
    progress_.order = std::max(progress_.order + 1, 1U);
    send(order::Walk{progress_.order, goal, speed});
}

void Performer::stop() const {
    settle();
    send(order::Stop{});
}

void Performer::face(double yaw) const {
    actor_.facing = static_cast<float>(normal_yaw(yaw));
    send(order::Face{yaw});
}

void Performer::suspend(Suspension::Cause cause) const {
    if (!actor_.suspension) {
        if (is_walking()) {
            send(order::Stop{});
        }
        actor_.suspension = std::make_unique<Suspension>(
            Suspension{.since = theatre_.now, .motion = std::exchange(progress_.motion, Still{})});
    }
    actor_.suspension->cause = cause;
}

void Performer::unsuspend() const {
    if (const auto suspension = std::move(actor_.suspension)) {
        progress_.motion = suspension->motion;
        if (auto* wait = std::get_if<Wait>(&progress_.motion)) {
            *wait = Wait{wait->until() + theatre_.now - suspension->since};
        }
    }
}

void Performer::play(std::string_view emote) const {
    const auto known = theatre_.emotes.find(emote);
    if (known != theatre_.emotes.end()) {
        const bool held = known->second;
        actor_.posing = actor_.posing && !held;
        send(order::Emote{keep(emote), held});
    }
}

bool Performer::is_held_emote(std::string_view emote) const {
    const auto known = theatre_.emotes.find(emote);
    return known != theatre_.emotes.end() && known->second;
}

void Performer::hold(std::string_view emote) const {
    send(order::Emote{keep(emote), true});
}

void Performer::end_emote() const {
    send(order::EndEmote{.ends_pose = std::exchange(actor_.posing, false)});
}

std::string_view Performer::pose() const {
    if (const auto& errand = actor_.errand) {
        const bool holds =
            errand->arrived && errand->duty.is_idle() && is_held_emote(errand->emote);
        return holds ? errand->emote : std::string_view{};
    }
    return has_arrived(progress_.position, npc().mark.position) ? npc().pose : std::string_view{};
}

void Performer::update_pose() const {
    if (has_body() && std::holds_alternative<Stand>(actor_.activity) &&
        theatre_.emotes.contains(pose())) {
        if (!actor_.posing) {
            hold(pose());
        }
        actor_.posing = true;
    } else if (actor_.posing) {
        end_emote();
    }
}

bool Performer::say(std::string_view text, LineKind kind) const {
    return speak(text, kind, std::nullopt);
}

// To bystanders it is a waypoint's line, so a player who asks again and again floods nobody else.
void Performer::answer(std::string_view text, PlayerId listener) const {
    speak(text, LineKind::waypoint, listener);
}

bool Performer::speak(std::string_view text, LineKind kind,
                      std::optional<PlayerId> listener) const {
    const Npc& record = npc();
    if (record.name.empty() || !has_body()) {
        return false;
    }
    const double range = record.speech_range ? *record.speech_range : theatre_.speech_range;
    const std::uint64_t fingerprint = fingerprint_of(text) + number(actor_.npc);
    std::optional<order::Speak> speech;
    for (const Player& player : theatre_.audience.players()) {
        const Vector gap = player.placement.position - position();
        const bool asked = player.id == listener;
        if (asked || range == 0 || dot(gap, gap) <= range * range) {
            speech = speech ? *speech : order::Speak{.name = keep(record.name), .text = keep(text)};
            speech->to = player.id;
            theatre_.speech_limit.offer(
                player.id, {asked ? LineKind::ordered : kind, fingerprint, dot(gap, gap)},
                order_for(*speech), theatre_.outbox, theatre_.now);
        }
    }
    return speech.has_value();
}

} // namespace troupe::routes

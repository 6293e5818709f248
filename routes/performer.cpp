#include "routes/performer.hpp"

namespace troupe::routes {

void Performer::spawn(const Placement& placement) const {
    ++progress_.generation;
    progress_.position = placement.position;
    actor_.presence = Presence::onstage;
    actor_.spawn_time = theatre_.now;
    send(order::Spawn{placement, keep(npc().name), keep(npc().model)});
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
    send(order::Dress{keep(npc().name), keep(npc().model)});
}

void Performer::place(const Placement& placement) const {
    progress_.position = placement.position;
    send(order::Place{placement});
}

void Performer::walk_to(Vector goal) const {
    if (actor_.posing) {
        end_emote();
    }
    progress_.motion = Leg{.goal = goal};
    progress_.order = std::max(progress_.order + 1, 1U);
    send(order::Walk{progress_.order, goal, actor_.speed});
}

void Performer::wait_for(Time time) const {
    progress_.motion = Wait{theatre_.now + time};
}

void Performer::stop() const {
    settle();
    send(order::Stop{});
}

void Performer::play(std::string_view emote) const {
    const auto known = theatre_.emotes.find(emote);
    if (known != theatre_.emotes.end()) {
        const bool held = known->second;
        actor_.posing = actor_.posing && !held;
        send(order::Emote{keep(emote), held});
    }
}

void Performer::hold(std::string_view emote) const {
    send(order::Emote{keep(emote), true});
}

void Performer::end_emote() const {
    send(order::EndEmote{.ends_pose = std::exchange(actor_.posing, false)});
}

void Performer::update_pose() const {
    const Npc& record = npc();
    if (has_body() && std::holds_alternative<Stand>(actor_.activity) &&
        theatre_.emotes.contains(record.pose) &&
        has_arrived(progress_.position, record.mark.position)) {
        if (!actor_.posing) {
            hold(record.pose);
        }
        actor_.posing = true;
    } else if (actor_.posing) {
        end_emote();
    }
}

void Performer::say(std::string_view text) const {
    if (npc().name.empty()) {
        return;
    }
    const Text name = keep(npc().name);
    const Text line = keep(text);
    const double range = theatre_.speech_range;
    for (const Player& player : theatre_.players) {
        if (range == 0 || within(player.placement.position, progress_.position, range)) {
            send(order::Speak{player.id, name, line});
        }
    }
}

} // namespace troupe::routes

#include "routes/live_npc.hpp"

#include "routes/body_sharing.hpp"
#include "routes/post.hpp"

namespace troupe::routes {

std::optional<Time> LiveNpc::wait_left() const {
    const auto* wait = std::get_if<Wait>(&motion());
    return wait != nullptr ? std::optional{wait->until - state_.stack.time(cast_.now, level_)}
                           : std::nullopt;
}

void LiveNpc::direct(Directive directive) const {
    const bool was_held = is_held();
    state_.stack.add(std::move(directive), progress_.motion, cast_.now);
    if (!is_held()) {
        return;
    }
    const bool was_returning = state_.post.phase == Post::Phase::returning;
    if (was_returning || (!was_held && is_walking())) {
        send(message::Stop{});
    }
    if (!was_held && !posts::is_meant_to_stand(activity())) {
        take_post(position());
    } else if (was_returning) {
        state_.post.phase = Post::Phase::moved;
    }
}

void LiveNpc::end_possession(bool is_news) const {
    const auto* possession = under<Possession>();
    if (possession == nullptr) {
        return;
    }
    const PlayerId player = possession->player;
    dismiss<Possession>();
    cast_.possessed.erase(player);
    cast_.outbox.push({.what = message::EndPossession{player, is_news}});
    if (cast_.audience.has(player)) {
        Guest& guest = cast_.audience.guest(player);
        guest.possesses = false;
        // A line that they were typing for the NPC must not come out as their own.
        if (guest.speaks_as == number()) {
            guest.speaks_as = is_news ? std::optional{NpcNumber{}} : std::nullopt;
        }
    }
}

const Duty& LiveNpc::duty() const {
    if (order() != nullptr) {
        return order()->duty;
    }
    const bool stays = errand() != nullptr && errand()->purpose != Errand::Purpose::go_back;
    return stays ? errand()->duty : record().duty;
}

void LiveNpc::take_up_duty() const {
    const Order* order = under<Order>();
    state_.speed = record().speed;
    if (order != nullptr || errand() != nullptr) {
        state_.speed = (order != nullptr ? order->speed : errand()->speed).value_or(state_.speed);
    }
    if (const auto former = std::exchange(state_.leader, on_top().duty().leader)) {
        cast_.followers.erase({*former, state_.npc});
    }
    if (state_.leader) {
        cast_.followers.insert({*state_.leader, state_.npc});
    }
}

Text LiveNpc::put_on_model() const {
    if (errand() != nullptr) {
        errand()->worn = wears_errands_model();
    }
    return keep(wears_errands_model() ? errand()->model : record().model);
}

void LiveNpc::set_on_demand(bool on_demand) const {
    if (std::exchange(state_.on_demand, on_demand) != on_demand) {
        note_distant_walk(state_.speed);
        cast_.shares_bodies = true;
        cast_.sharing_due = true;
    }
}

void LiveNpc::note_distant_walk(Speed speed) const {
    state_.distant_walk = {progress_.position,
                           static_cast<float>(cast_.world.units_per_second(speed))};
}

void LiveNpc::spawn(const Placement& placement) const {
    if (is_sure_of_a_body(*this, placement.position)) {
        embody(placement);
    } else {
        state_.presence = Presence::distant;
        cast_.sharing_due = true;
        place(placement);
    }
}

void LiveNpc::embody(const Placement& placement) const {
    ++progress_.generation;
    progress_.position = stored(placement.position);
    // A body that is back where the last one stood keeps what went with that post.
    const bool has_pose =
        state_.post.has_pose && has_arrived(placement.position, state_.post.position.value());
    take_post(placement.position);
    state_.post.has_pose = has_pose;
    state_.presence = Presence::onstage;
    state_.spawn_time = cast_.now;
    state_.facing = stored_yaw(placement.yaw);
    send(message::Spawn{placement, keep(record().name), put_on_model()});
}

void LiveNpc::despawn(Presence presence) const {
    end_possession();
    if (has_body()) {
        send(message::Despawn{});
        ++progress_.generation;
    }
    state_.presence = presence;
    state_.posing = false;
}

void LiveNpc::dress() const {
    send(message::Dress{keep(record().name), put_on_model()});
}

void LiveNpc::update_model() const {
    if (errand()->worn != wears_errands_model()) {
        dress();
    }
}

void LiveNpc::place(const Placement& placement) const {
    end_possession();
    progress_.position = stored(placement.position);
    state_.facing = stored_yaw(placement.yaw);
    take_post(placement.position);
    send(message::Place{placement});
    cast_.sharing_due = cast_.sharing_due || state_.on_demand;
}

void LiveNpc::walk_to(Vector goal, Speed speed, std::uint16_t radius) const {
    motion() = Leg{.goal = stored(goal), .radius = radius};
    if (state_.on_demand && overruling() == nullptr) {
        note_distant_walk(speed);
    }
    if (is_held()) {
        return;
    }
    state_.facing.reset();
    take_post(goal, radius);
    send_walk(goal, speed);
}

void LiveNpc::send_walk(Vector goal, Speed speed) const {
    if (state_.posing) {
        end_emote();
    }
    progress_.latest_walk = std::max(progress_.latest_walk + 1, 1U);
    const bool travels = order() != nullptr && std::holds_alternative<Travel>(activity());
    send(message::Walk{progress_.latest_walk, travels ? order()->way : Way{}, goal, speed});
}

void LiveNpc::stop() const {
    end_motion();
    if (overruling() == nullptr) {
        take_post(position());
        send(message::Stop{});
    }
}

void LiveNpc::face(double yaw) const {
    if (Order* order = overruling()) {
        order->suspended.facing = stored_yaw(yaw);
        return;
    }
    state_.facing = stored_yaw(yaw);
    if (under<Greeting>() == nullptr && under<Talk>() == nullptr) {
        send(message::Face{yaw});
    }
}

void LiveNpc::emote(std::string_view name) const {
    if (cast_.world.emotes().contains(name)) {
        const bool held = is_held_emote(name);
        state_.posing = state_.posing && !held;
        send(message::Emote{keep(name), held});
    }
}

bool LiveNpc::is_held_emote(std::string_view emote) const {
    const auto known = cast_.world.emotes().find(emote);
    return known != cast_.world.emotes().end() && known->second;
}

void LiveNpc::hold_emote(std::string_view emote) const {
    send(message::Emote{keep(emote), true});
}

void LiveNpc::end_emote() const {
    send(message::EndEmote{.ends_pose = std::exchange(state_.posing, false)});
}

bool LiveNpc::is_posted_at_mark() const {
    // A body falls from a mark in mid-air.
    const Vector gap = record().mark.position - state_.post.position.value();
    return state_.post.has_pose ||
           (length(level(gap)) <= arrival_radius && gap.z >= -arrival_height);
}

std::string_view LiveNpc::pose() const {
    if (state_.post.phase != Post::Phase::kept) {
        return {};
    }
    if (const RunningErrand* errand = state_.errand()) {
        const bool holds =
            state_.has_reached_errand() && errand->duty.is_idle() && is_held_emote(errand->emote);
        return holds ? errand->emote : std::string_view{};
    }
    return is_posted_at_mark() ? record().pose : std::string_view{};
}

void LiveNpc::update_pose() const {
    if (overruling() != nullptr) {
        return;
    }
    if (has_body() && std::holds_alternative<Stand>(activity()) &&
        cast_.world.emotes().contains(pose())) {
        if (!state_.posing) {
            hold_emote(pose());
        }
        state_.posing = true;
    } else if (state_.posing) {
        end_emote();
    }
}

} // namespace troupe::routes

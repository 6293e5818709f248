#include "plugin/idtech3/bodies/slots/slot_pool.hpp"

#include "plugin/idtech3/bodies/slots/slots.hpp"
#include "plugin/idtech3/bodies/slots/userinfo.hpp"
#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {

SlotPool::SlotPool(MapParts parts, std::set<int> stale_slots, int time)
    : AvatarPool{parts}, types_{engine().spec().npcs ? read_npc_types(engine()) : NpcTypes{}},
      stale_slots_{std::move(stale_slots)} {
    probe(time);
}

void SlotPool::probe(int time) {
    if (const auto slot = !proof_ && !hindrance() ? slots::take(engine()) : std::nullopt) {
        proof_ = probe_slot(parts().game, parts().terrain, *slot, time);
    }
}

Look SlotPool::look_of(const Body& body) const {
    const auto type = types_.find(lower_case(body.look.model));
    return {body.look.npc, body.look.name, type != types_.end() ? type->second : body.look.model};
}

bool SlotPool::has_model(const std::string& model) const {
    return types_.contains(lower_case(model)) || has_player_model(engine(), model);
}

int SlotPool::most_bodies() const {
    return proof_ && proof_->fault ? 0 : slots::most_bodies(engine());
}

std::optional<Fault> SlotPool::hindrance() const {
    return proof_ && proof_->fault ? proof_->fault : slots::hindrance(engine());
}

std::optional<Abilities> SlotPool::abilities() const {
    return proof_ && !proof_->fault ? std::optional{proof_->abilities} : std::nullopt;
}

std::vector<Loss> SlotPool::losses() const {
    if (!proof_ || proof_->fault) {
        return {};
    }
    return losses_of(proof_->abilities, engine().spec());
}

void SlotPool::show_emotes() const {
    for (const SlotAvatar& avatar : avatars_) {
        avatar.show_emote();
    }
}

void SlotPool::frame(Tick tick) {
    constexpr int frames_between_counts = 20;
    Roster& roster = parts().roster;
    frames_ = (frames_ + 1) % frames_between_counts;
    release_unwanted();
    if (std::exchange(newcomer_, false) || !room_ ||
        (frames_ == 0 && roster.can_take_news(tick.time))) {
        make_room(tick.time);
    }
    if (roster.can_take_news(tick.time) && change_one_slot(tick)) {
        roster.charge_news(tick.time);
    }
    move_all(avatars_, tick);
}

void SlotPool::release_unwanted() {
    // The engine may drop a slot in the middle of any loop, so its avatar is erased only here.
    avatars_.remove_if([](const SlotAvatar& avatar) { return avatar.was_dropped(); });
    for (SlotAvatar& avatar : avatars_) {
        if (!avatar.is_unused() && avatar.body_among(parts().bodies) == nullptr) {
            avatar.hide();
        }
    }
}

bool SlotPool::change_one_slot(Tick tick) {
    const auto unused = std::ranges::find_if(avatars_, &Avatar::is_unused);
    if (unused != avatars_.end() && (unused->is_dead() || unused->is_spectator())) {
        dismiss(unused);
        return true;
    }
    Body* waiting = next_waiting();
    if (SlotAvatar* avatar = waiting != nullptr ? take_slot(*waiting, tick) : nullptr) {
        avatar->show(*waiting);
        models_changed_ = true;
        note_plenty();
        return true;
    }
    for (SlotAvatar& avatar : avatars_) {
        Body* body = avatar.body_among(parts().bodies);
        if (body != nullptr && std::exchange(body->redressed, false) &&
            look_of(*body) != avatar.look()) {
            avatar.dress(look_of(*body));
            models_changed_ = true;
            return true;
        }
    }
    if (unused != avatars_.end()) {
        dismiss(unused);
        return true;
    }
    if (!stale_slots_.empty()) {
        slots::clear_stale(engine(), stale_slots_.extract(stale_slots_.begin()).value());
        return true;
    }
    // Clients show newcomers in a stand-in model until they are told to load the real ones.
    if (std::exchange(models_changed_, false)) {
        parts().roster.broadcast(engine().spec().load_models_command);
    }
    return false;
}

SlotAvatar* SlotPool::take_slot(const Body& body, Tick tick) {
    const auto unused = std::ranges::find_if(avatars_, &Avatar::is_unused);
    if (unused != avatars_.end()) {
        unused->dress(look_of(body));
        return &*unused;
    }
    probe(tick.game_time);
    const auto slot = proof_ && !hindrance() ? slots::take(engine()) : std::nullopt;
    if (!slot) {
        note_shortage(hindrance() ? hindrance()->text() : "the server has no slot to spare",
                      tick.time);
        return nullptr;
    }
    SlotAvatar& avatar =
        avatars_.emplace_back(parts().game, parts().terrain, *slot, proof_->abilities);
    if (const auto refusal = avatar.join(look_of(body))) {
        dismiss(std::prev(avatars_.end()));
        turn_away_waiting(*refusal);
        return nullptr;
    }
    return &avatar;
}

void SlotPool::dismiss(Avatars::iterator avatar) {
    if (Body* body = avatar->body_among(parts().bodies)) {
        body->report.status = TROUPE_BODY_LOST;
    }
    avatar->leave();
    avatars_.erase(avatar);
}

void SlotPool::make_room(int time) {
    // A few at a time, in case the number of reserved slots was raised by many.
    constexpr int most_at_once = 4;
    const int spare = slots::spare(engine());
    room_ = std::max(static_cast<int>(avatars_.size()) + spare, 0);
    const int short_by = std::min(-spare, most_at_once);
    for (int freed = 0; freed < short_by && !avatars_.empty(); ++freed) {
        const auto unused = std::ranges::find_if(avatars_, &Avatar::is_unused);
        dismiss(unused != avatars_.end() ? unused : std::prev(avatars_.end()));
        parts().roster.charge_news(time);
    }
}

void SlotPool::on_dropped(int slot) {
    for (SlotAvatar& avatar : avatars_) {
        if (avatar.number() == slot && !avatar.was_dropped()) {
            if (Body* body = avatar.body_among(parts().bodies)) {
                body->report.status = TROUPE_BODY_LOST;
            }
            avatar.note_dropped();
            stale_slots_.insert(slot);
        }
    }
}

std::set<int> SlotPool::dismiss_all() {
    for (SlotAvatar& avatar : avatars_) {
        stale_slots_.insert(avatar.number());
        avatar.leave(true);
    }
    avatars_.clear();
    return std::move(stale_slots_);
}

} // namespace troupe::idtech3

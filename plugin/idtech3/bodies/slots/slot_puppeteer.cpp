#include "plugin/idtech3/bodies/slots/slot_puppeteer.hpp"

#include "plugin/idtech3/bodies/slots/slots.hpp"
#include "plugin/idtech3/bodies/slots/userinfo.hpp"
#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {

SlotPuppeteer::SlotPuppeteer(Scenery scenery, std::set<int> stale_slots, int time)
    : Puppeteer{scenery}, types_{engine().dialect().npcs ? read_npc_types(engine()) : NpcTypes{}},
      stale_slots_{std::move(stale_slots)} {
    probe(time);
}

void SlotPuppeteer::probe(int time) {
    if (const auto slot = !proof_ && !hindrance() ? slots::take(engine()) : std::nullopt) {
        proof_ = probe_slot(scenery().game, scenery().terrain, *slot, time);
    }
}

std::string SlotPuppeteer::player_model(const std::string& model) const {
    const auto type = types_.find(lower_case(model));
    return type != types_.end() ? type->second : model;
}

Look SlotPuppeteer::look_of(const Body& body) const {
    return {body.look.npc, body.look.name, player_model(body.look.model)};
}

bool SlotPuppeteer::has_model(const std::string& model) const {
    return types_.contains(lower_case(model)) || has_player_model(engine(), model);
}

int SlotPuppeteer::most_bodies() const {
    return proof_ && proof_->fault ? 0 : slots::most_bodies(engine());
}

std::optional<Fault> SlotPuppeteer::hindrance() const {
    return proof_ && proof_->fault ? proof_->fault : slots::hindrance(engine());
}

std::vector<Loss> SlotPuppeteer::losses() const {
    if (!proof_ || proof_->fault) {
        return {};
    }
    return losses_of(proof_->abilities, engine().dialect());
}

void SlotPuppeteer::show_emotes() const {
    for (const SlotPuppet& puppet : puppets_) {
        puppet.show_emote();
    }
}

void SlotPuppeteer::frame(Tick tick) {
    constexpr int frames_between_counts = 20;
    Roster& roster = scenery().roster;
    frames_ = (frames_ + 1) % frames_between_counts;
    release_unwanted();
    if (std::exchange(newcomer_, false) || !room_ ||
        (frames_ == 0 && roster.can_take_news(tick.time))) {
        make_room(tick.time);
    }
    if (roster.can_take_news(tick.time) && change_one_slot(tick)) {
        roster.charge_news(tick.time);
    }
    scenery().game.count_figures();
    const bool vulnerable = are_vulnerable();
    for (SlotPuppet& puppet : puppets_) {
        move(puppet, vulnerable, tick);
    }
}

void SlotPuppeteer::release_unwanted() {
    // The engine may drop a slot in the middle of any loop, so its puppet is erased only here.
    puppets_.remove_if([](const SlotPuppet& puppet) { return puppet.was_dropped(); });
    for (SlotPuppet& puppet : puppets_) {
        if (!puppet.is_unused() && puppet.body_among(scenery().bodies) == nullptr) {
            puppet.hide();
        }
    }
}

bool SlotPuppeteer::change_one_slot(Tick tick) {
    const auto unused = std::ranges::find_if(puppets_, &Puppet::is_unused);
    if (unused != puppets_.end() && (unused->is_dead() || unused->is_spectator())) {
        dismiss(unused);
        return true;
    }
    Body* waiting = next_waiting();
    if (SlotPuppet* puppet = waiting != nullptr ? take_slot(*waiting, tick) : nullptr) {
        puppet->show(*waiting);
        models_changed_ = true;
        note_plenty();
        return true;
    }
    for (SlotPuppet& puppet : puppets_) {
        Body* body = puppet.body_among(scenery().bodies);
        if (body != nullptr && std::exchange(body->redressed, false) &&
            look_of(*body) != puppet.look()) {
            puppet.dress(look_of(*body));
            models_changed_ = true;
            return true;
        }
    }
    if (unused != puppets_.end()) {
        dismiss(unused);
        return true;
    }
    if (!stale_slots_.empty()) {
        slots::clear_stale(engine(), stale_slots_.extract(stale_slots_.begin()).value());
        return true;
    }
    // Clients show newcomers in a stand-in model until they are told to load the real ones.
    if (std::exchange(models_changed_, false)) {
        scenery().roster.broadcast(engine().dialect().load_models_command);
    }
    return false;
}

SlotPuppet* SlotPuppeteer::take_slot(const Body& body, Tick tick) {
    const auto unused = std::ranges::find_if(puppets_, &Puppet::is_unused);
    if (unused != puppets_.end()) {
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
    SlotPuppet& puppet =
        puppets_.emplace_back(scenery().game, scenery().terrain, *slot, proof_->abilities);
    if (const auto refusal = puppet.join(look_of(body))) {
        dismiss(std::prev(puppets_.end()));
        turn_away_waiting(*refusal);
        return nullptr;
    }
    return &puppet;
}

void SlotPuppeteer::dismiss(Puppets::iterator puppet) {
    if (Body* body = puppet->body_among(scenery().bodies)) {
        body->report.status = TROUPE_BODY_LOST;
    }
    puppet->leave();
    puppets_.erase(puppet);
}

void SlotPuppeteer::make_room(int time) {
    // A few at a time, in case the number of reserved slots was raised by many.
    constexpr int most_at_once = 4;
    const int spare = slots::spare(engine());
    room_ = std::max(static_cast<int>(puppets_.size()) + spare, 0);
    const int short_by = std::min(-spare, most_at_once);
    for (int freed = 0; freed < short_by && !puppets_.empty(); ++freed) {
        const auto unused = std::ranges::find_if(puppets_, &Puppet::is_unused);
        dismiss(unused != puppets_.end() ? unused : std::prev(puppets_.end()));
        scenery().roster.charge_news(time);
    }
}

void SlotPuppeteer::on_dropped(int slot) {
    for (SlotPuppet& puppet : puppets_) {
        if (puppet.number() == slot && !puppet.was_dropped()) {
            if (Body* body = puppet.body_among(scenery().bodies)) {
                body->report.status = TROUPE_BODY_LOST;
            }
            puppet.note_dropped();
            stale_slots_.insert(slot);
        }
    }
}

std::set<int> SlotPuppeteer::dismiss_all() {
    for (SlotPuppet& puppet : puppets_) {
        stale_slots_.insert(puppet.number());
        puppet.leave(true);
    }
    puppets_.clear();
    return std::move(stale_slots_);
}

} // namespace troupe::idtech3

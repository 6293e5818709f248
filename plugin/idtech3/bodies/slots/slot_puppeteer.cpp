#include "plugin/idtech3/bodies/slots/slot_puppeteer.hpp"

#include "plugin/idtech3/bodies/slots/slots.hpp"
#include "plugin/idtech3/bodies/slots/userinfo.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {

bool SlotPuppeteer::has_model(const std::string& model) const {
    return has_player_model(engine(), model);
}

int SlotPuppeteer::most_bodies() const {
    return slots::most_bodies(engine());
}

const char* SlotPuppeteer::needs() const {
    return "They need a game type without duels or rounds, and more sv_maxclients than "
           "sv_privateClients and troupe_reserved_slots together.";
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
    if (roster.can_take_news(tick.time) && change_one_slot(tick.time)) {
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

bool SlotPuppeteer::change_one_slot(int time) {
    const auto unused = std::ranges::find_if(puppets_, &Puppet::is_unused);
    if (unused != puppets_.end() && (unused->is_dead() || unused->is_spectator())) {
        dismiss(unused);
        return true;
    }
    Body* waiting = next_waiting();
    if (SlotPuppet* puppet = waiting != nullptr ? take_slot(*waiting, time) : nullptr) {
        puppet->show(*waiting);
        models_changed_ = true;
        note_plenty();
        return true;
    }
    for (SlotPuppet& puppet : puppets_) {
        const Body* body = puppet.body_among(scenery().bodies);
        if (body != nullptr && body->look != puppet.look()) {
            puppet.dress(body->look);
            models_changed_ = true;
            return true;
        }
    }
    if (unused != puppets_.end()) {
        dismiss(unused);
        return true;
    }
    if (!stale_slots_.empty()) {
        clear_stale_slot();
        return true;
    }
    // Clients show newcomers in a stand-in model until they are told to load the real ones.
    if (std::exchange(models_changed_, false)) {
        scenery().roster.broadcast(engine().dialect().load_models_command);
    }
    return false;
}

void SlotPuppeteer::clear_stale_slot() {
    const Dialect& dialect = engine().dialect();
    const int slot = stale_slots_.extract(stale_slots_.begin()).value();
    if (engine().userinfo(slot).empty()) {
        engine().call(dialect.syscalls.set_configstring, dialect.first_player_configstring + slot,
                      "");
    }
}

SlotPuppet* SlotPuppeteer::take_slot(const Body& body, int time) {
    const auto unused = std::ranges::find_if(puppets_, &Puppet::is_unused);
    if (unused != puppets_.end()) {
        unused->dress(body.look);
        return &*unused;
    }
    const auto slot = most_bodies() > 0 ? slots::take(engine()) : std::nullopt;
    if (!slot) {
        note_shortage("the server has no slot to spare", time);
        return nullptr;
    }
    SlotPuppet& puppet = puppets_.emplace_back(scenery().game, scenery().terrain, *slot);
    if (const auto refusal = puppet.join(body.look)) {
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

#include "plugin/idtech3/bodies/puppeteer.hpp"

#include "plugin/idtech3/bodies/slots.hpp"
#include "plugin/idtech3/text.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {
namespace {

bool is_waiting(const Body& body) {
    return !body.slot && !body.is_gone();
}

} // namespace

void Puppeteer::frame(int time, int milliseconds) {
    // The engine runs this many before it reconnects every used slot, and would make bots of ours.
    constexpr int settling_frames = 4;
    constexpr int frames_between_counts = 20;
    if (++frames_ <= settling_frames) {
        return;
    }
    if (frames_ == settling_frames + 1) {
        roster_.forget_absent();
    }
    release_unwanted();
    if (std::exchange(newcomer_, false) || !room_ ||
        (frames_ % frames_between_counts == 0 && roster_.can_take_news(time))) {
        make_room(time);
    }
    if (roster_.can_take_news(time) && change_one_slot(time)) {
        roster_.charge_news(time);
    }
    const bool vulnerable = !roles_.empty() && game_.engine().cvar_number("troupe_vulnerable") != 0;
    for (Role& role : roles_) {
        act(role, vulnerable, time, milliseconds);
    }
}

Body* Puppeteer::body_of(const Role& role) {
    const auto found = role.body ? bodies_.find(role.body->index) : bodies_.end();
    const bool same =
        found != bodies_.end() && found->second.report.id.generation == role.body->generation;
    return same ? &found->second : nullptr;
}

void Puppeteer::release_unwanted() {
    // The engine may drop a slot in the middle of any loop, so its role is erased only here.
    roles_.remove_if([&](const Role& role) { return role.puppet.was_dropped(); });
    for (Role& role : roles_) {
        if (role.body && body_of(role) == nullptr) {
            role.body.reset();
            role.puppet.hide();
        }
    }
}

Puppeteer::Roles::iterator Puppeteer::unused_role() {
    return std::ranges::find_if(roles_, [](const Role& role) { return !role.body; });
}

bool Puppeteer::change_one_slot(int time) {
    const auto unused = unused_role();
    if (unused != roles_.end() && (unused->puppet.is_dead() || unused->puppet.is_spectator())) {
        dismiss(unused);
        return true;
    }
    const auto waiting =
        std::ranges::find_if(bodies_, [](const auto& entry) { return is_waiting(entry.second); });
    if (waiting == bodies_.end()) {
        short_since_.reset();
    } else if (bring_on(waiting->second, time)) {
        return true;
    }
    for (Role& role : roles_) {
        if (const Body* body = body_of(role); body != nullptr && body->look != role.puppet.look()) {
            role.puppet.dress(body->look);
            models_changed_ = true;
            return true;
        }
    }
    if (unused != roles_.end()) {
        dismiss(unused);
        return true;
    }
    if (!stale_slots_.empty()) {
        clear_stale_slot();
        return true;
    }
    // Clients show newcomers in a stand-in model until they are told to load the real ones.
    if (std::exchange(models_changed_, false)) {
        roster_.broadcast(game_.dialect().load_models_command);
    }
    return false;
}

void Puppeteer::clear_stale_slot() {
    const int slot = stale_slots_.extract(stale_slots_.begin()).value();
    if (game_.engine().userinfo(slot).empty()) {
        game_.engine().call(game_.dialect().syscalls.set_configstring,
                            game_.dialect().first_player_configstring + slot, "");
    }
}

bool Puppeteer::bring_on(Body& body, int time) {
    Role* role = take_slot(body, time);
    if (role != nullptr) {
        role->body = body.report.id;
        body.slot = role->puppet.slot();
        models_changed_ = true;
        last_shortage_.clear();
        short_since_.reset();
    }
    return role != nullptr;
}

Puppeteer::Role* Puppeteer::take_slot(const Body& body, int time) {
    // A command may order more bodies than fit. Within this time the plugin takes the farthest
    // back.
    constexpr int patience = 400;
    const auto unused = unused_role();
    if (unused != roles_.end()) {
        unused->puppet.dress(body.look);
        return &*unused;
    }
    const auto slot =
        slots::most_bodies(game_.engine()) > 0 ? slots::take(game_.engine()) : std::nullopt;
    if (!slot) {
        short_since_ = short_since_.value_or(time);
        if (time - *short_since_ >= patience) {
            turn_away_waiting("the server has no slot to spare");
        }
        return nullptr;
    }
    Role& role = roles_.emplace_back(game_, terrain_, *slot);
    if (const auto refusal = role.puppet.join(body.look)) {
        dismiss(std::prev(roles_.end()));
        turn_away_waiting(*refusal);
        return nullptr;
    }
    return &role;
}

void Puppeteer::turn_away_waiting(const std::string& reason) {
    short_since_.reset();
    for (auto& [index, body] : bodies_) {
        if (is_waiting(body)) {
            body.report.status = TROUPE_BODY_LOST;
        }
    }
    if (std::exchange(last_shortage_, reason) != reason) {
        const std::string sentence =
            "Some NPCs wait for a body: " + for_screen(reason, game_.dialect());
        game_.engine().print_line("troupe: " + sentence);
        roster_.tell_admins(sentence);
    }
}

void Puppeteer::dismiss(Roles::iterator role) {
    if (Body* body = body_of(*role)) {
        body->report.status = TROUPE_BODY_LOST;
    }
    role->puppet.leave();
    roles_.erase(role);
}

void Puppeteer::make_room(int time) {
    // A few at a time, in case the number of reserved slots was raised by many.
    constexpr int most_at_once = 4;
    const int spare = slots::spare(game_.engine());
    room_ = std::max(static_cast<int>(roles_.size()) + spare, 0);
    const int short_by = std::min(-spare, most_at_once);
    for (int freed = 0; freed < short_by && !roles_.empty(); ++freed) {
        const auto unused = unused_role();
        dismiss(unused != roles_.end() ? unused : std::prev(roles_.end()));
        roster_.charge_news(time);
    }
}

void Puppeteer::on_dropped(int slot) {
    for (Role& role : roles_) {
        if (role.puppet.slot() == slot && !role.puppet.was_dropped()) {
            if (Body* body = body_of(role)) {
                body->report.status = TROUPE_BODY_LOST;
            }
            role.puppet.note_dropped();
            stale_slots_.insert(slot);
        }
    }
}

std::set<int> Puppeteer::dismiss_all() {
    for (Role& role : roles_) {
        stale_slots_.insert(role.puppet.slot());
        role.puppet.leave(true);
    }
    roles_.clear();
    return std::move(stale_slots_);
}

void Puppeteer::act(Role& role, bool vulnerable, int time, int milliseconds) {
    Puppet& puppet = role.puppet;
    Body* body = body_of(role);
    if (body == nullptr || body->is_gone()) {
        puppet.idle(time);
        return;
    }
    troupe_body& report = body->report;
    if (puppet.is_spectator()) {
        report.status = TROUPE_BODY_LOST;
        puppet.idle(time);
        return;
    }
    if (puppet.is_dead()) {
        report_death(*body);
        puppet.idle(time);
        return;
    }
    if (const auto placement = std::exchange(body->placement, std::nullopt)) {
        puppet.place(placement->position, placement->yaw);
    }
    const Step step =
        puppet.act(body->directions, body->mime.step(milliseconds), vulnerable, time, milliseconds);
    report.order = puppet.order();
    report.status = puppet.was_dropped() ? std::uint32_t{TROUPE_BODY_LOST} : step.status;
    report.position = to_plugin(puppet.position());
    report.path_left = step.path_left;
    if (puppet.is_beyond_return(step)) {
        report_death(*body);
    }
}

void Puppeteer::report_death(Body& body) const {
    body.report.status = TROUPE_BODY_DEAD;
    game_.engine().print_line(std::string{"troupe: NPC "}.append(std::to_string(body.look.npc)) +
                              "'s body died");
}

} // namespace troupe::idtech3

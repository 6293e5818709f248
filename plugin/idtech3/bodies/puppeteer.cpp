#include "plugin/idtech3/bodies/puppeteer.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <utility>

namespace troupe::idtech3 {

Body* Puppeteer::next_waiting() {
    for (auto& [index, body] : scenery_.bodies) {
        if (body.is_waiting()) {
            return &body;
        }
    }
    short_since_.reset();
    return nullptr;
}

void Puppeteer::move(Puppet& puppet, bool vulnerable, Tick tick) const {
    Body* body = puppet.body_among(scenery_.bodies);
    if (body == nullptr || body->is_gone()) {
        puppet.idle(tick);
    } else {
        puppet.perform(*body, vulnerable, tick);
    }
}

bool Puppeteer::are_vulnerable() const {
    return !scenery_.bodies.empty() && scenery_.game.engine().cvar_number("troupe_vulnerable") != 0;
}

void Puppeteer::note_plenty() {
    last_shortage_.clear();
    short_since_.reset();
}

void Puppeteer::note_shortage(const std::string& reason, int time) {
    // A command may order more bodies than fit. Within this time the plugin takes the farthest
    // back.
    constexpr int patience = 400;
    short_since_ = short_since_.value_or(time);
    if (time - *short_since_ >= patience) {
        turn_away_waiting(reason);
    }
}

void Puppeteer::turn_away_waiting(const std::string& reason) {
    while (Body* body = next_waiting()) {
        body->report.status = TROUPE_BODY_LOST;
    }
    if (std::exchange(last_shortage_, reason) != reason) {
        announce("Some NPCs wait for a body: " + reason);
    }
}

void Puppeteer::announce(const std::string& sentence) const {
    const std::string shown = for_screen(sentence, scenery_.game.dialect());
    scenery_.game.engine().print_line("troupe: " + shown);
    scenery_.roster.tell_admins(shown);
}

} // namespace troupe::idtech3

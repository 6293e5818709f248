#include "plugin/idtech3/bodies/avatar_pool.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <utility>

namespace troupe::idtech3 {

Body* AvatarPool::next_waiting() {
    for (auto& [index, body] : parts_.bodies) {
        if (body.is_waiting()) {
            return &body;
        }
    }
    short_since_.reset();
    return nullptr;
}

void AvatarPool::note_plenty() {
    last_shortage_.clear();
    short_since_.reset();
}

void AvatarPool::note_shortage(const std::string& reason, int time) {
    // A command may order more bodies than fit. Within this time the plugin takes the farthest
    // back.
    constexpr int patience = 400;
    short_since_ = short_since_.value_or(time);
    if (time - *short_since_ >= patience) {
        turn_away_waiting(reason);
    }
}

void AvatarPool::turn_away_waiting(const std::string& reason) {
    while (Body* body = next_waiting()) {
        body->report.status = TROUPE_BODY_LOST;
    }
    if (std::exchange(last_shortage_, reason) != reason) {
        announce("Some NPCs wait for a body: " + reason);
    }
}

void AvatarPool::announce(const std::string& sentence) const {
    const std::string shown = for_screen(sentence, parts_.game.spec());
    engine().log(shown);
    parts_.roster.tell_admins(shown);
}

} // namespace troupe::idtech3

#include "routes/speech.hpp"

namespace troupe::routes {

bool SpeechLimit::is_news(Listener& listener, const Line& line) {
    constexpr std::size_t most_remembered = 20'000;
    if (line.kind != LineKind::waypoint) {
        return line.kind == LineKind::ordered;
    }
    if (listener.heard.size() == most_remembered) {
        return false;
    }
    return listener.heard.insert(line.fingerprint).second;
}

void SpeechLimit::offer(PlayerId player, const Line& line, const Message& message, Outbox& outbox,
                        Time now) {
    Listener& listener = listeners_[player];
    if (is_news(listener, line)) {
        outbox.push(message);
        return;
    }
    if (line.is_for_them) {
        if (Time& turn = *std::ranges::min_element(listener.own_free_at); turn <= now) {
            turn = now + span + Time{1};
            outbox.push(message);
        }
        return;
    }
    const auto turns = static_cast<std::size_t>(
        std::ranges::count_if(listener.free_at, [&](Time free_at) { return free_at <= now; }));
    const std::span offered{listener.offered.data(), listener.offered_count};
    if (offered.size() < turns) {
        listener.offered.at(listener.offered_count++) = {line.distance_squared,
                                                         outbox.push(message)};
        anything_offered_ = true;
    } else if (const auto farthest =
                   std::ranges::max_element(offered, {}, &Offered::distance_squared);
               farthest != offered.end() && line.distance_squared < farthest->distance_squared) {
        outbox.take_back(farthest->place_in_outbox);
        *farthest = {line.distance_squared, outbox.push(message)};
    }
}

void SpeechLimit::count_offers(Time now, const Audience& audience) {
    if (std::exchange(anything_offered_, false)) {
        for (auto& [id, listener] : listeners_) {
            for (; listener.offered_count > 0; --listener.offered_count) {
                // Both ends of the span count as inside it.
                *std::ranges::min_element(listener.free_at) = now + span + Time{1};
            }
        }
    }
    if (listeners_.size() > audience.players().size()) {
        std::erase_if(listeners_, [&](const auto& entry) { return !audience.has(entry.first); });
    }
}

} // namespace troupe::routes

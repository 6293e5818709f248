#include "plugin/idtech3/effects/sounds.hpp"

#include "plugin/idtech3/effects/sound_file.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

/// The games show an event for this long. A client takes another on the same entity for the old
/// one, unless the entity has been gone for as long again.
constexpr int event_milliseconds = 300;
constexpr int entity_milliseconds = 2 * event_milliseconds + 100;
/// One that comes later than this has missed its moment.
constexpr int longest_sound_delay = 3000;
constexpr std::size_t most_waiting_sounds = 16;

} // namespace

std::optional<Fault> Sounds::fault() const {
    constexpr std::size_t spare_bytes = 1000;
    if (engine_.free_places(engine_.spec().sound.table) > borrowed_sounds &&
        engine_.free_configstring_bytes() > spare_bytes) {
        return std::nullopt;
    }
    return Fault{"The game has no room left to name another sound",
                 "Use one that the map plays itself, or start the map again"};
}

std::optional<int> Sounds::place_of(const std::string& path) const {
    const NameTable table = engine_.spec().sound.table;
    for (int place = 1; place < table.size; ++place) {
        if (engine_.configstring(table.first_configstring + place) == path) {
            return place;
        }
    }
    return std::nullopt;
}

std::string Sounds::refusal_of(std::string_view name) const {
    const auto path = find_sound_file(engine_, name);
    if (!path) {
        return std::string{
                   "The game has no such sound. Name a file of its folder sound, such as "} +
               engine_.spec().sound.example;
    }
    if (waiting_.size() >= most_waiting_sounds) {
        return "Too many sounds are waiting to be played";
    }
    const auto found = place_of(*path) ? std::nullopt : fault();
    return found ? found->text() : "";
}

void Sounds::play(std::string_view name, std::optional<Vector> position) {
    if (auto path = find_sound_file(engine_, name); path && waiting_.size() < most_waiting_sounds) {
        waiting_.push_back({std::move(*path), position});
    }
}

// A place is never emptied again, since an empty name ends some clients.
std::optional<int> Sounds::announce(const std::string& path, Roster& roster, int now) {
    if (const auto place = place_of(path)) {
        return place;
    }
    if (!roster.can_take_news(now) || fault()) {
        return std::nullopt;
    }
    const NameTable table = engine_.spec().sound.table;
    const auto place = [&] { return table.size - 1 - next_place_; };
    // There are as many places as entities, and an entity is free.
    do {
        next_place_ = (next_place_ + 1) % borrowed_sounds;
    } while (std::ranges::any_of(
        playing_, [&](const auto& sound) { return sound && sound->place == place(); }));
    engine_.set_configstring(table.first_configstring + place(), path);
    roster.charge_news(now);
    return place();
}

void Sounds::step(Roster& roster, int now) {
    for (auto& sound : playing_) {
        sound = sound && now - sound->since < entity_milliseconds ? sound : std::nullopt;
    }
    for (Request& request : waiting_) {
        request.since = request.since.value_or(now);
    }
    std::erase_if(waiting_, [&](const Request& request) {
        return now - request.since.value_or(now) > longest_sound_delay;
    });
    // In turn, since a long sound moves with the next one on its entity.
    while (!waiting_.empty() && !playing_.at(next_entity_)) {
        const auto place = announce(waiting_.front().path, roster, now);
        if (!place) {
            return;
        }
        playing_.at(next_entity_) = {*place, waiting_.front().position, now};
        next_entity_ = (next_entity_ + 1) % playing_.size();
        waiting_.pop_front();
    }
}

bool Sounds::needs_entities(int now) const {
    return std::ranges::any_of(playing_, [&](const auto& sound) {
        return sound && now - sound->since < event_milliseconds;
    });
}

void Sounds::draw(const GameData& game, int borrowed, int now) const {
    const GameSpec& spec = game.spec();
    const SoundLayout& layout = spec.sound;
    for (int index = 0; index < std::min(borrowed, borrowed_sounds); ++index) {
        const auto& sound = playing_.at(static_cast<std::size_t>(index));
        if (sound && now - sound->since < event_milliseconds) {
            const Record entity = game.show_borrowed(index, spec.entity.everywhere_flag);
            entity.set(spec.entity.type,
                       spec.entity.first_event_type +
                           (sound->position ? layout.local_event : layout.global_event));
            entity.set(layout.place, sound->place);
            entity.set(spec.entity.shown_position, sound->position.value_or(Vector{}));
        }
    }
}

} // namespace troupe::idtech3

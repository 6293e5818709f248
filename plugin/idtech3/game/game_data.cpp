#include "plugin/idtech3/game/game_data.hpp"

#include <algorithm>

namespace troupe::idtech3 {

int GameData::locate(char* entities, int used, int entity_size, char* players, int player_size) {
    entities_ = entities;
    entity_size_ = static_cast<std::size_t>(entity_size);
    players_ = players;
    player_size_ = static_cast<std::size_t>(player_size);
    // The game reports each further entity before it writes to it.
    entities_used_ = used;
    if (entities_used_ + entities_borrowed_ > spec().world_entity) {
        return_entities();
    }
    return entities_for_engine();
}

std::optional<Fault> GameData::check_shared_layout() const {
    const EntityLayout& layout = spec().entity;
    bool fits = entities_ != nullptr && players_ != nullptr && entities_used_ > spec().slots &&
                entities_used_ <= most_entities && entity_size_ >= layout.private_start &&
                player_size_ >= spec().player.size + spec().command.size;
    for (int number = 0; fits && number < entities_used_; ++number) {
        const int linked = entity(number).get(layout.linked);
        fits = linked == 0 || (linked == 1 && entity(number).get(layout.number) == number);
    }
    if (fits) {
        return std::nullopt;
    }
    return Fault{"The mod does not lay out its entities and players as the game does",
                 "Troupe cannot serve it, and can be taken out"};
}

Record GameData::entity(int number) const {
    return Record{entities_ + entity_size_ * static_cast<std::size_t>(number)};
}

std::optional<int> GameData::entity_with(Field<Vector> field, const void* address) const {
    // An address below the entities wraps round to one far beyond them.
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) -
                                  reinterpret_cast<std::uintptr_t>(entities_ + field.offset);
    const bool found = offset < entity_size_ * static_cast<std::size_t>(entities_used_) &&
                       offset % entity_size_ == 0;
    return found ? std::optional{static_cast<int>(offset / entity_size_)} : std::nullopt;
}

Record GameData::player(int number) const {
    if (const auto& npcs = spec().npcs; npcs && number >= spec().slots) {
        return Record{entity(number).get(npcs->entity.player)};
    }
    return Record{players_ + player_size_ * static_cast<std::size_t>(number)};
}

int GameData::borrow_entities(int wanted) {
    const int before = entities_for_engine();
    return_entities();
    entities_borrowed_ = std::clamp(spec().world_entity - entities_used_, 0, wanted);
    if (entities_for_engine() != before) {
        engine_.call(spec().syscalls.locate_game_data, entities_, entities_for_engine(),
                     static_cast<int>(entity_size_), players_, static_cast<int>(player_size_));
    }
    return entities_borrowed_;
}

Record GameData::show_borrowed(int index, int server_flags) const {
    const EntityLayout& layout = spec().entity;
    const int number = spec().world_entity - 1 - index;
    const Record shown = entity(number);
    shown.set(layout.number, number);
    shown.set(layout.server_flags, server_flags);
    shown.set(layout.linked, 1);
    return shown;
}

void GameData::return_entities() {
    for (; entities_borrowed_ > 0; --entities_borrowed_) {
        std::memset(entity(spec().world_entity - entities_borrowed_).address(), 0,
                    spec().entity.private_start);
    }
}

int GameData::entities_for_engine() const {
    return entities_borrowed_ > 0 ? spec().world_entity : entities_used_;
}

bool GameData::is_body(int number) const {
    return number >= 0 && number < most_entities && bodies_[static_cast<std::size_t>(number)];
}

bool GameData::is_figure(int number) const {
    const auto& npcs = spec().npcs;
    return number < spec().slots ||
           (npcs && entity(number).get(spec().entity.type) == npcs->entity.type &&
            entity(number).get(npcs->entity.player) != nullptr);
}

void GameData::count_figures() {
    figures_.clear();
    for (int number = 0; number < (spec().npcs ? entities_used_ : spec().slots); ++number) {
        if (is_figure(number) && entity(number).get(spec().entity.linked) != 0) {
            figures_.push_back(number);
        }
    }
}

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/game/game_data.hpp"

namespace troupe::idtech3 {

/// The places in a mod's own memory that could be one `int` field. Each thing that the game is seen
/// to do rules some out. Nothing may be written until one alone is left.
class Suspects {
public:
    /// Every `int` from the offset `start` up to `end`.
    Suspects(std::size_t start, std::size_t end) {
        for (std::size_t offset = start; offset + sizeof(int) <= end; offset += sizeof(int)) {
            fields_.push_back({offset});
        }
    }

    /// The part of an entity that each mod lays out as it likes.
    static Suspects in_entity(const GameData& game) {
        return {game.spec().entity.private_start, game.entity_size()};
    }
    /// What the mod keeps after a player state.
    static Suspects in_client(const GameData& game) {
        return {game.spec().player.size, game.player_size()};
    }

    void keep_if(const auto& fits) {
        std::erase_if(fields_, [&](Field<int> field) { return !fits(field); });
    }
    void keep_equal(Record record, int value) {
        keep_if([&](Field<int> field) { return record.get(field) == value; });
    }

    [[nodiscard]] std::optional<Field<int>> proven() const {
        return fields_.size() == 1 ? std::optional{fields_.front()} : std::nullopt;
    }

private:
    std::vector<Field<int>> fields_;
};

} // namespace troupe::idtech3

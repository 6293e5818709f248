#pragma once

#include "plugin/idtech3/engine/engine.hpp"
#include "plugin/idtech3/engine/fault.hpp"

#include <bitset>

namespace troupe::idtech3 {

/// The entities and players that the real game shares with the engine, for one map.
class GameData {
public:
    explicit GameData(const Engine& engine) : engine_{engine} {}

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const GameSpec& spec() const { return engine_.spec(); }

    /// Call it once the game has started. With a fault, nothing below may be used.
    [[nodiscard]] std::optional<Fault> check_shared_layout() const;

    [[nodiscard]] Record entity(int number) const;
    [[nodiscard]] std::string entity_bytes(int number) const {
        return {static_cast<const char*>(entity(number).address()), entity_size_};
    }
    /// The entity that has `field` at that address, if any.
    [[nodiscard]] std::optional<int> entity_with(Field<Vector> field, const void* address) const;
    /// The lowest number after the slots that `fits`, if any.
    [[nodiscard]] std::optional<int> find_entity(const auto& fits) const {
        for (int number = spec().slots; number < entities_used_; ++number) {
            if (fits(number)) {
                return number;
            }
        }
        return std::nullopt;
    }
    /// Of a slot, or of an NPC entity.
    [[nodiscard]] Record player(int number) const;
    /// The game has used no entity from this number on.
    [[nodiscard]] int entities_used() const { return entities_used_; }
    [[nodiscard]] std::size_t entity_size() const { return entity_size_; }
    [[nodiscard]] std::size_t player_size() const { return player_size_; }

    /// Up to `wanted` blank entities that the engine sends to clients and the game knows nothing
    /// of. They are the numbers below `world_entity`, and the result says how many. They last
    /// until the next call, or until the game needs one of them.
    int borrow_entities(int wanted);
    /// Has the engine send one of those, counted from 0. What it looks like is left to fill in.
    [[nodiscard]] Record show_borrowed(int index, int server_flags) const;

    [[nodiscard]] bool is_body(int number) const;
    void set_body(int number, bool body) { bodies_.set(static_cast<std::size_t>(number), body); }
    /// Whether that entity is a player, a bot, a body or one of the game's own NPCs.
    [[nodiscard]] bool is_figure(int number) const;
    /// Those that were in the world at the last `count_figures`.
    [[nodiscard]] std::span<const int> figures() const { return figures_; }
    void count_figures();

protected:
    /// The game says where they are. Returns how many entities the engine is to be told of.
    int locate(char* entities, int used, int entity_size, char* players, int player_size);

private:
    void return_entities();
    [[nodiscard]] int entities_for_engine() const;

    const Engine& engine_;
    char* entities_ = nullptr;
    std::size_t entity_size_ = 0;
    int entities_used_ = 0; ///< By the game, which takes them from the lowest number up.
    int entities_borrowed_ = 0;
    char* players_ = nullptr;
    std::size_t player_size_ = 0;
    std::bitset<most_entities> bodies_;
    std::vector<int> figures_;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/engine/fault.hpp"
#include "plugin/idtech3/engine/game_module.hpp"

#include <bitset>
#include <deque>
#include <map>

namespace troupe::idtech3 {

/// An int is passed in half a register, and the other half holds anything.
inline int as_int(std::intptr_t argument) {
    return static_cast<int>(argument);
}

using EntityKeys = std::vector<std::pair<std::string, std::string>>;

/// The real game for one map: its entities, and both directions of its talk with the engine.
/// It takes bodies for players, so what it asks of the engine is edited to make them actors.
class Game {
public:
    /// `syscall` must lead to `on_syscall`.
    Game(const Engine& engine, SyscallFunction syscall);

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const Dialect& dialect() const { return engine_.dialect(); }
    [[nodiscard]] const GameModule& module() const { return module_; }

    /// Call it once the game has started. With a fault, nothing below may be used but `call`.
    [[nodiscard]] std::optional<Fault> check_shared_layout() const;
    [[nodiscard]] bool has_objectives() const { return has_objectives_; }

    [[nodiscard]] Record entity(int number) const;
    [[nodiscard]] std::string entity_bytes(int number) const {
        return {static_cast<const char*>(entity(number).address()), entity_size_};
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

    [[nodiscard]] bool is_body(int number) const;
    void set_body(int number, bool body) { bodies_.set(static_cast<std::size_t>(number), body); }
    /// Whether that entity is a player, a bot, a body or one of the game's own NPCs.
    [[nodiscard]] bool is_figure(int number) const;
    /// Those that were in the world at the last `count_figures`.
    [[nodiscard]] std::span<const int> figures() const { return figures_; }
    void count_figures();

    /// The whole number in the game's own copy of a cvar, which the engine lays out and refreshes.
    /// Null if the game has registered none.
    [[nodiscard]] int* copy_of_cvar(const char* name) const;

    /// Where the game's script commands find their arguments. Null if it has none.
    [[nodiscard]] char* script_buffer() const { return script_buffer_; }
    /// Has a game with NPCs make an entity, as if it were in the map's list.
    void spawn_entity(const EntityKeys& keys);

    /// On whose behalf the game is running, and so what is kept from it.
    struct Errand {
        /// A body acts: it touches no item and no player.
        bool of_body = false;
        /// It joins, changes or leaves, without announcements, sparks, sounds or news of scores.
        bool unseen = false;
        /// It moves through players and other bodies.
        bool ghostly = false;
        /// All bodies may be leaving at once, which is more news than clients could take.
        bool untold = false;
        /// The stock bots think. They do not see bodies, and cannot kick them to make room.
        bool of_bots = false;
        /// Nothing reaches the server's console, in the errands within this one either.
        bool silent = false;
    };

    /// Runs `work`, which calls the game, as that errand.
    auto during(Errand errand, const auto& work) {
        struct Restore {
            Errand& current;
            Errand before;
            ~Restore() { current = before; }
        };
        const Restore restore{errand_, errand_};
        errand.silent = errand.silent || errand_.silent;
        errand_ = errand;
        return work();
    }

    std::intptr_t call(GameCall command, const GameArguments& arguments = {}) const {
        return module_.call(static_cast<int>(command), arguments);
    }

    /// A client's or the console's command, with `words` in place of those that the engine has.
    std::intptr_t call_with(std::span<const std::string> words, GameCall command, int slot = 0);

    std::intptr_t on_syscall(int number, SyscallArguments arguments);

private:
    [[nodiscard]] bool withholds(int number, const SyscallArguments& arguments) const;
    void edit(int number, SyscallArguments& arguments);
    void return_entities();
    [[nodiscard]] int entities_for_engine() const;
    int leave_out_untouchables(int* entities, int count) const;
    [[nodiscard]] bool is_untouchable(int number) const;
    std::optional<std::intptr_t> answer_for_engine(int number, const SyscallArguments& arguments);

    const Engine& engine_;
    GameModule module_;
    bool has_objectives_;
    char* entities_ = nullptr;
    std::size_t entity_size_ = 0;
    int entities_used_ = 0; ///< By the game, which takes them from the lowest number up.
    int entities_borrowed_ = 0;
    char* players_ = nullptr;
    std::size_t player_size_ = 0;
    std::bitset<most_entities> bodies_;
    std::vector<int> figures_;
    std::map<std::string, char*> cvar_copies_; ///< By name, in lower case.
    char* script_buffer_ = nullptr;
    std::deque<std::string> tokens_; ///< What is left of the entity that is being made.
    std::vector<std::string> words_; ///< Of a command that the engine does not know of.
    Errand errand_;
};

} // namespace troupe::idtech3

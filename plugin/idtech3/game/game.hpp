#pragma once

#include "plugin/idtech3/game/entity_feed.hpp"
#include "plugin/idtech3/game/game_data.hpp"
#include "plugin/idtech3/game/game_module.hpp"
#include "plugin/idtech3/game/hand_target.hpp"

#include <map>
#include <set>

namespace troupe::idtech3 {

/// The real game for one map, with both directions of its talk with the engine. It takes bodies for
/// players, so what it asks of the engine is edited to make them NPCs.
class Game : public GameData {
public:
    /// `syscall` must lead to `on_syscall`.
    Game(const Engine& engine, SyscallFunction syscall);

    [[nodiscard]] const GameModule& module() const { return module_; }
    [[nodiscard]] bool has_objectives() const { return has_objectives_; }

    /// The whole number in the game's own copy of a cvar, which the engine lays out and refreshes.
    /// Null if the game has registered none.
    [[nodiscard]] int* copy_of_cvar(const char* name) const;

    /// Where the game's script commands find their arguments. Null if it has none.
    [[nodiscard]] char* script_buffer() const { return script_buffer_; }
    [[nodiscard]] EntityFeed& entity_feed() { return entity_feed_; }
    /// Has a game with NPCs make an entity, as if it were in the map's list.
    void spawn_entity(const EntityKeys& keys);

    /// On whose behalf the game is running, and so what is kept from it.
    struct Filter {
        /// A body acts: it touches no item and no player.
        bool of_body = false;
        /// It joins, changes or leaves, without announcements, sparks, sounds or news of scores.
        bool unseen = false;
        /// It moves through players and other bodies.
        bool ghostly = false;
        /// It only mirrors a player, who has touched the map's triggers already.
        bool numb = false;
        /// All bodies may be leaving at once, which is more news than clients could take.
        bool untold = false;
        /// The stock bots think. They do not see bodies, and cannot kick them to make room.
        bool of_bots = false;
        /// Nothing reaches the server's console, under the filters within this one either.
        bool silent = false;
        /// A body's hand meets only this, under the filters within this one too.
        const HandTarget* hand = nullptr;
    };

    /// Runs `work`, which calls the game, under that filter.
    auto during(Filter filter, const auto& work) {
        struct Restore {
            Filter& current;
            Filter before;
            ~Restore() { current = before; }
        };
        const Restore restore{filter_, filter_};
        filter.silent = filter.silent || filter_.silent;
        filter.hand = filter.hand != nullptr ? filter.hand : filter_.hand;
        filter_ = filter;
        return work();
    }

    std::intptr_t call(GameCall command, const GameArguments& arguments = {}) const {
        return module_.call(static_cast<int>(command), arguments);
    }

    /// A client's or the console's command, with `words` in place of those that the engine has.
    std::intptr_t call_with(std::span<const std::string> words, GameCall command, int slot = 0);

    std::intptr_t on_syscall(int number, SyscallArguments arguments);

private:
    [[nodiscard]] bool is_of_hand(const TraceCall& trace) const;
    [[nodiscard]] bool withholds(int number, const SyscallArguments& arguments) const;
    void edit(int number, SyscallArguments& arguments);
    int leave_out_untouchables(int* entities, int count) const;
    [[nodiscard]] bool is_untouchable(int number) const;
    std::optional<std::intptr_t> answer_for_engine(int number, const SyscallArguments& arguments);

    GameModule module_;
    bool has_objectives_;
    std::map<std::string, char*> cvar_copies_; ///< By name, in lower case.
    char* script_buffer_ = nullptr;
    EntityFeed entity_feed_;
    /// The configstrings that `Sounds` borrows, until the game sets them.
    std::set<int> lent_configstrings_;
    std::vector<std::string> words_; ///< Of a command that the engine does not know of.
    Filter filter_;
};

} // namespace troupe::idtech3

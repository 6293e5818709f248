#pragma once

#include "plugin/idtech3/plugin_link.hpp"
#include "plugin/idtech3/self_check.hpp"

namespace troupe::idtech3 {

/// Stands between the engine and the real game module. Every call that is not Troupe's own reaches
/// the game exactly once, whatever goes wrong in Troupe.
class Shim {
public:
    /// The game is given `for_game` as its engine, which must lead to `on_syscall`.
    Shim(SyscallFunction engine, SyscallFunction for_game, const GameSpec& spec,
         const troupe_plugin& plugin)
        : server_{engine, spec}, for_game_{for_game}, plugin_{plugin} {}
    Shim(const Shim&) = delete;
    Shim& operator=(const Shim&) = delete;

    std::intptr_t on_call(int command, const GameArguments& arguments);
    [[nodiscard]] std::intptr_t on_syscall(int number, const SyscallArguments& arguments) const;
    /// The process is ending. Keeps what work is still unsaved.
    void on_exit();

private:
    std::intptr_t init(const GameArguments& arguments);
    std::intptr_t shutdown(const GameArguments& arguments);
    std::intptr_t connect(const GameArguments& arguments);
    std::intptr_t disconnect(const GameArguments& arguments);
    std::intptr_t move_player(const GameArguments& arguments);
    std::intptr_t run_frame(const GameArguments& arguments);
    std::intptr_t run_command(GameCall call, const GameArguments& arguments);

    /// False if Troupe keeps out of this map, or has failed to make its parts, of which `strikes`
    /// is the last.
    [[nodiscard]] bool is_running() const { return link_ && server_.strikes; }
    [[nodiscard]] MapParts map_parts();
    /// For a player who leaves that slot, while the game still has them.
    void break_off_possession(int slot);
    void start_self_check(bool clients_stay);
    void continue_self_check(Tick tick);
    Tick advance_clock(int time);
    void before_games_frame(Tick tick);
    void after_games_frame();
    void draw_borrowed_entities();

    /// Runs Troupe's part of a call. A failure is logged, and the game goes on.
    void guarded(const auto& work);

    Server server_;
    SyscallFunction for_game_;
    const troupe_plugin& plugin_;
    std::optional<PluginLink> link_;
    std::optional<SelfCheck> check_; ///< The plugin's map begins when this ends.

    int time_ = 0;
    int frames_ = 0; ///< Of this map, counted only until it has started.
    bool restarting_ = false;
    std::set<int> stale_slots_;
    std::string last_failure_;
};

} // namespace troupe::idtech3

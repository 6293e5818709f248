#include "plugin/idtech3/shim.hpp"

#include "plugin/idtech3/bodies/use_key.hpp"
#include "plugin/idtech3/command_routing.hpp"
#include "plugin/idtech3/doctor.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/platform/signal_hold.hpp"
#include "plugin/idtech3/players/flood_limit.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {

void Shim::guarded(const auto& work) {
    signal_hold::begin();
    try {
        work();
    } catch (const std::exception& failure) {
        // One that comes in every frame is logged once.
        if (last_failure_ != failure.what()) {
            last_failure_ = failure.what();
            server_.engine.log("Internal error: " + last_failure_);
        }
    }
    signal_hold::end();
}

std::intptr_t Shim::on_call(int command, const GameArguments& arguments) {
    const auto call = static_cast<GameCall>(command);
    if (call == GameCall::init) {
        return init(arguments);
    }
    if (!server_.game) {
        return 0;
    }
    const int slot = as_int(arguments[0]);
    switch (call) {
    case GameCall::shutdown:
        return shutdown(arguments);
    case GameCall::client_connect:
        return connect(arguments);
    case GameCall::client_disconnect:
        return disconnect(arguments);
    case GameCall::run_frame:
        return run_frame(arguments);
    case GameCall::bot_frame:
        return server_.game->during({.of_bots = true},
                                    [&] { return server_.game->call(call, arguments); });
    case GameCall::client_command:
    case GameCall::console_command:
        return run_command(call, arguments);
    case GameCall::client_begin:
        if (Player* player = server_.roster.in_slot(slot)) {
            player->in_game = true;
        }
        break;
    case GameCall::client_think:
        return move_player(arguments);
    case GameCall::userinfo_changed:
        guarded([&] { server_.roster.read_name(slot); });
        break;
    default:
        break;
    }
    return server_.game->call(call, arguments);
}

std::intptr_t Shim::on_syscall(int number, const SyscallArguments& arguments) const {
    // A module may also call while it is being loaded or unloaded.
    if (!server_.game) {
        return server_.engine.pass_on(number, arguments);
    }
    if (const auto own =
            server_.possessions ? server_.possessions->answer(number, arguments) : std::nullopt) {
        return *own;
    }
    const std::intptr_t answer = server_.game->on_syscall(number, arguments);
    if (server_.strikes) {
        server_.strikes->watch(number, arguments, answer);
    }
    return answer;
}

std::intptr_t Shim::init(const GameArguments& arguments) {
    try {
        auto game = std::make_unique<Game>(server_.engine, for_game_);
        server_.targets = std::make_unique<Targets>(*game, as_int(arguments[0]));
        server_.sounds = std::make_unique<Sounds>(server_.engine);
        server_.game = std::move(game);
    } catch (const std::exception& failure) {
        last_failure_ = failure.what();
    }
    if (!server_.game) {
        // Outside the handler, since the engine jumps out of this call.
        server_.engine.fail(last_failure_.c_str());
        return 0;
    }
    time_ = as_int(arguments[0]);
    frames_ = 0;
    const std::intptr_t result = server_.game->call(GameCall::init, arguments);
    guarded([&] { start_self_check(as_int(arguments[2]) != 0); });
    return result;
}

MapParts Shim::map_parts() {
    return {*server_.game, server_.surroundings->terrain, server_.bodies, server_.roster,
            *server_.mod};
}

void Shim::start_self_check(bool clients_stay) {
    server_.roster.begin_map();
    server_.mod = &running_mod(server_.engine);
    server_.entity_fault.reset();
    server_.refusal = refusal_of(*server_.game, *server_.mod);
    if (server_.refusal) {
        server_.engine.log(why_off(*server_.refusal) + ".");
        flood_limit::give_back(server_.engine);
        if (link_) {
            link_->end_map();
        }
        return;
    }
    flood_limit::take_over(server_.engine);
    server_.surroundings = std::make_unique<Surroundings>(*server_.game);
    server_.mesh_source.begin_map(restarting_);
    server_.strikes = std::make_unique<Strikes>(*server_.game, server_.bodies, time_);
    if (!link_) {
        link_.emplace(plugin_, server_);
        server_.engine.log(std::string{"Troupe "} + plugin_.version + " runs the game " +
                           server_.game->module().place());
    }
    check_.emplace(map_parts(), clients_stay ? stale_slots_ : std::set<int>{}, time_);
}

void Shim::continue_self_check(Tick tick) {
    if (auto outcome = check_->step(tick)) {
        server_.avatars = std::move(outcome->avatars);
        if (server_.avatars) {
            server_.possessions = std::make_unique<Possessions>(map_parts(), *server_.avatars);
        }
        server_.entity_fault = std::move(outcome->entity_fault);
        check_.reset();
        for (const std::string& line : news_of_self_check(server_)) {
            server_.engine.log(line + ".");
        }
        link_->begin_map(restarting_);
    }
}

std::intptr_t Shim::shutdown(const GameArguments& arguments) {
    guarded([&] {
        // After a change of game type the engine restarts by loading the map anew, and only the
        // command that is being run tells that from a map change.
        const auto words = server_.engine.arguments();
        restarting_ =
            as_int(arguments[0]) != 0 || (!words.empty() && lower_case(words[0]) == "map_restart");
        if (link_ && !restarting_) {
            link_->end_map();
        }
    });
    guarded([&] {
        if (server_.possessions && link_) {
            server_.possessions->break_off_all();
            link_->pass_on_broken_possessions();
        }
    });
    server_.possessions.reset();
    guarded([&] {
        stale_slots_ = server_.avatars ? server_.avatars->dismiss_all() : std::set<int>{};
        flood_limit::give_back(server_.engine);
    });
    check_.reset();
    server_.avatars.reset();
    server_.surroundings.reset();
    server_.mesh_source.end_map();
    server_.strikes.reset();
    const std::intptr_t result = server_.game->call(GameCall::shutdown, arguments);
    server_.targets.reset();
    server_.sounds.reset();
    server_.game.reset();
    return result;
}

void Shim::on_exit() {
    server_.exiting = true;
    if (server_.desk != nullptr) {
        server_.desk->abandon();
    }
    link_.reset();
}

void Shim::break_off_possession(int slot) {
    if (server_.possessions) {
        guarded([&] { server_.possessions->break_off(slot); });
    }
}

std::intptr_t Shim::connect(const GameArguments& arguments) {
    const int slot = as_int(arguments[0]);
    const bool first_time = as_int(arguments[1]) != 0;
    const bool is_bot = as_int(arguments[2]) != 0;
    // A player who connects again has not been disconnected.
    break_off_possession(slot);
    const std::intptr_t refusal = server_.game->call(GameCall::client_connect, arguments);
    if (refusal != 0 || is_bot || first_time) {
        server_.roster.disconnect(slot);
    }
    if (refusal == 0 && !is_bot) {
        guarded([&] { server_.roster.connect(slot); });
    }
    // The engine marks the slot as used only after this call, so room is made in the next frame.
    if (server_.avatars) {
        server_.avatars->expect_newcomer();
    }
    return refusal;
}

std::intptr_t Shim::disconnect(const GameArguments& arguments) {
    const int slot = as_int(arguments[0]);
    const bool body = server_.game->is_body(slot);
    break_off_possession(slot);
    server_.roster.disconnect(slot);
    if (body && server_.avatars) {
        server_.avatars->on_dropped(slot);
    }
    return server_.game->during({.of_body = body, .unseen = body, .untold = body}, [&] {
        return server_.game->call(GameCall::client_disconnect, arguments);
    });
}

std::intptr_t Shim::move_player(const GameArguments& arguments) {
    const int slot = as_int(arguments[0]);
    Game& game = *server_.game;
    const auto still_possesses = [&] {
        if (server_.possessions && server_.possessions->has_possessor(slot)) {
            guarded([&] { server_.possessions->keep_up(); });
        }
        return server_.possessions && server_.possessions->has_possessor(slot);
    };
    const auto move = [&] { return game.call(GameCall::client_think, arguments); };
    Player* player = server_.roster.in_slot(slot);
    if (player == nullptr || server_.refusal) {
        return move();
    }
    const bool possesses = still_possesses();
    if (!possesses) {
        watch_use_key(*player, game, server_.bodies);
    }
    const std::intptr_t result = possesses ? game.during({.of_body = true}, move) : move();
    still_possesses();
    // The game may have dropped them.
    if (Player* moved = server_.roster.in_slot(slot)) {
        moved->jumps.watch(game, slot);
    }
    return result;
}

std::intptr_t Shim::run_frame(const GameArguments& arguments) {
    const Tick tick = advance_clock(as_int(arguments[0]));
    before_games_frame(tick);
    const std::intptr_t result = server_.game->call(GameCall::run_frame, arguments);
    server_.targets->after_frame();
    if (check_) {
        guarded([&] { continue_self_check(tick); });
    } else if (is_running()) {
        guarded([&] { after_games_frame(); });
    }
    return result;
}

Tick Shim::advance_clock(int time) {
    constexpr std::int64_t longest_frame = 1000;
    const auto passed = std::clamp<std::int64_t>(std::int64_t{time} - time_, 1, longest_frame);
    server_.uptime += std::chrono::milliseconds{passed};
    frames_ = std::min(frames_, starting_frames + 1) + 1;
    return {.time = time,
            .milliseconds = static_cast<int>(passed),
            .game_time = std::exchange(time_, time)};
}

// Each part has a guard of its own, so that one that fails in every frame stops no other.
void Shim::before_games_frame(Tick tick) {
    const bool has_started = frames_ > starting_frames;
    if (frames_ == starting_frames + 1) {
        server_.roster.forget_absent();
    }
    if (server_.surroundings && has_started) {
        guarded([&] { server_.surroundings->begin_frame(server_.mesh_source); });
    }
    // Before the bodies move, so that they obey a click within this frame.
    if (is_running() && !check_) {
        guarded([&] { server_.desk->serve(); });
    }
    if (server_.avatars && has_started) {
        guarded([&] {
            server_.roster.watch_jumps(*server_.game);
            server_.possessions->keep_up();
            server_.avatars->frame(tick);
        });
    }
    guarded([&] { server_.targets->before_frame(server_.roster, time_); });
}

void Shim::after_games_frame() {
    if (server_.avatars) {
        server_.avatars->show_emotes();
    }
    flood_limit::take_over(server_.engine);
    server_.strikes->end_frame(time_);
    link_->frame(server_.avatars ? server_.avatars->room() : std::nullopt);
    draw_borrowed_entities();
    server_.roster.send_mail(*server_.game, time_);
}

// The sounds keep their entities while markers come and go, since a sound moves with its entity.
void Shim::draw_borrowed_entities() {
    Game& game = *server_.game;
    server_.sounds->step(server_.roster, time_);
    const int markers = server_.markers.choose(game, server_.roster, time_);
    const bool any = markers > 0 || server_.sounds->needs_entities(time_);
    const int borrowed = game.borrow_entities(any ? borrowed_sounds + markers : 0);
    server_.sounds->draw(game, borrowed, time_);
    server_.markers.draw(game, borrowed_sounds, borrowed);
}

std::intptr_t Shim::run_command(GameCall call, const GameArguments& arguments) {
    const int slot = as_int(arguments[0]);
    PluginLink* link = is_running() ? &*link_ : nullptr;
    Routing routing;
    guarded([&] {
        if (call == GameCall::client_command) {
            route_client_command(server_, link, slot, routing);
        } else {
            route_console_command(server_, link, routing);
        }
    });
    if (!routing.taken) {
        return server_.game->call(call, arguments);
    }
    if (!routing.words_for_game.empty()) {
        server_.game->call_with(routing.words_for_game, call, slot);
    }
    return call == GameCall::console_command ? 1 : 0;
}

} // namespace troupe::idtech3

#include "plugin/idtech3/shim.hpp"

#include "plugin/idtech3/bodies/entities/entity_puppeteer.hpp"
#include "plugin/idtech3/bodies/slots/slot_puppeteer.hpp"
#include "plugin/idtech3/platform/signal_hold.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "plugin/idtech3/players/use_key.hpp"
#include "plugin/idtech3/text.hpp"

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
            server_.engine.print_line("troupe: Internal error: " + last_failure_);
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
        return takes_client_command(slot) ? 0 : server_.game->call(call, arguments);
    case GameCall::console_command:
        return takes_console_command() ? 1 : server_.game->call(call, arguments);
    case GameCall::client_begin:
        if (Player* player = server_.roster.in_slot(slot)) {
            player->in_game = true;
        }
        break;
    case GameCall::client_think:
        if (Player* player = server_.roster.in_slot(slot)) {
            watch_use_key(*player, *server_.game, server_.bodies);
        }
        break;
    case GameCall::userinfo_changed:
        guarded([&] { server_.roster.read_name(slot); });
        break;
    default:
        break;
    }
    return server_.game->call(call, arguments);
}

std::intptr_t Shim::init(const GameArguments& arguments) {
    try {
        server_.game = std::make_unique<Game>(server_.engine, for_game_);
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
    guarded([&] {
        server_.roster.begin_map();
        server_.terrain = std::make_unique<Terrain>(*server_.game);
        if (!link_) {
            link_.emplace(plugin_, server_);
            server_.engine.print_line(std::string{"troupe: Troupe "} + plugin_.version +
                                      " runs the game " + server_.game->module().path());
        }
        const bool clients_stay = as_int(arguments[2]) != 0;
        const Scenery scenery{*server_.game, *server_.terrain, server_.bodies, server_.roster};
        if (server_.engine.dialect().npcs) {
            server_.puppeteer = std::make_unique<EntityPuppeteer>(scenery);
        } else {
            server_.puppeteer = std::make_unique<SlotPuppeteer>(
                scenery, clients_stay ? stale_slots_ : std::set<int>{});
        }
        link_->begin_map(restarting_);
    });
    return result;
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
        stale_slots_ = server_.puppeteer ? server_.puppeteer->dismiss_all() : std::set<int>{};
    });
    server_.puppeteer.reset();
    server_.terrain.reset();
    const std::intptr_t result = server_.game->call(GameCall::shutdown, arguments);
    server_.game.reset();
    return result;
}

void Shim::on_exit() {
    server_.exiting = true;
    link_.reset();
}

std::intptr_t Shim::connect(const GameArguments& arguments) {
    const int slot = as_int(arguments[0]);
    const bool first_time = as_int(arguments[1]) != 0;
    const bool is_bot = as_int(arguments[2]) != 0;
    const std::intptr_t refusal = server_.game->call(GameCall::client_connect, arguments);
    if (refusal != 0 || is_bot || first_time) {
        server_.roster.disconnect(slot);
    }
    if (refusal == 0 && !is_bot) {
        guarded([&] { server_.roster.connect(slot); });
    }
    // The engine marks the slot as used only after this call, so room is made in the next frame.
    if (server_.puppeteer) {
        server_.puppeteer->expect_newcomer();
    }
    return refusal;
}

std::intptr_t Shim::disconnect(const GameArguments& arguments) {
    const int slot = as_int(arguments[0]);
    const bool body = server_.game->is_body(slot);
    server_.roster.disconnect(slot);
    if (body && server_.puppeteer) {
        server_.puppeteer->on_dropped(slot);
    }
    return server_.game->during({.of_body = body, .unseen = body, .untold = body}, [&] {
        return server_.game->call(GameCall::client_disconnect, arguments);
    });
}

std::intptr_t Shim::run_frame(const GameArguments& arguments) {
    // The engine runs this many before it connects those who come along from the last map.
    constexpr int settling_frames = 4;
    const int time = as_int(arguments[0]);
    const Tick tick{time,
                    static_cast<int>(std::clamp<std::int64_t>(std::int64_t{time} - time_, 1, 1000)),
                    time_};
    time_ = time;
    server_.uptime += std::chrono::milliseconds{tick.milliseconds};
    frames_ = std::min(frames_, settling_frames + 1) + 1;
    if (frames_ == settling_frames + 1) {
        server_.roster.forget_absent();
    }
    if (server_.puppeteer && frames_ > settling_frames) {
        guarded([&] {
            server_.terrain->begin_frame(tick.milliseconds);
            server_.puppeteer->frame(tick);
        });
    }
    const std::intptr_t result = server_.game->call(GameCall::run_frame, arguments);
    if (link_) {
        guarded([&] {
            link_->frame(server_.puppeteer ? server_.puppeteer->room() : std::nullopt);
            server_.markers.draw(*server_.game, server_.roster, time_);
            server_.roster.send_mail(*server_.game, time_);
        });
    }
    return result;
}

bool Shim::takes_client_command(int slot) {
    bool taken = false;
    guarded([&] {
        const Player* player = server_.roster.in_slot(slot);
        const std::vector<std::string> words = server_.engine.arguments();
        const bool offered =
            player != nullptr && !command_word::is_the_games(server_.engine, words);
        const auto line =
            offered ? from_client(words, command_word::chosen(server_.engine)) : std::nullopt;
        // If offering it fails, the line may be a password, and is better lost than shown.
        taken = line.has_value();
        if (line && link_) {
            taken = link_->offer(player, *line);
        } else if (line && mentions_troupe(*line)) {
            server_.engine.send_command(slot, "print \"Troupe is not running.\n\"");
        } else {
            taken = false;
        }
    });
    return taken;
}

bool Shim::takes_console_command() {
    bool taken = false;
    guarded([&] {
        auto words = server_.engine.arguments();
        const std::string first = words.empty() ? "" : lower_case(words[0]);
        taken = link_ && (first == "npc" || first == command_word::chosen(server_.engine));
        if (taken) {
            words[0] = "npc";
            link_->offer(nullptr, from_console(words));
        }
    });
    return taken;
}

} // namespace troupe::idtech3

#include "plugin/idtech3/players/roster.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "plugin/idtech3/players/menu.hpp"
#include "plugin/idtech3/players/ranks.hpp"
#include "plugin/idtech3/players/speech.hpp"
#include "plugin/idtech3/players/wording.hpp"

#include <algorithm>

namespace troupe::idtech3 {

Player* Roster::in_slot(int slot) {
    const auto found = players_.find(slot);
    return found != players_.end() ? &found->second : nullptr;
}

Player* Roster::with_id(std::uint32_t id) {
    const auto found =
        std::ranges::find(players_, id, [](const auto& entry) { return entry.second.id; });
    return found != players_.end() ? &found->second : nullptr;
}

void Roster::connect(int slot) {
    if (!players_.contains(slot)) {
        players_[slot] = {
            .slot = slot, .id = ++last_id_, .address = info_value(engine_.userinfo(slot), "ip")};
    }
    players_.at(slot).present = true;
    read_name(slot);
}

void Roster::read_name(int slot) {
    if (Player* player = in_slot(slot)) {
        player->name =
            for_screen(from_engine(info_value(engine_.userinfo(slot), "name")), engine_.spec());
    }
}

void Roster::begin_map() {
    for (auto& [slot, player] : players_) {
        player.present = false;
        player.in_game = false;
        player.used.reset();
        player.jumps = {};
        // The mod may or may not forget it.
        player.chat_mode =
            player.chat_mode == ChatMode::to_some ? ChatMode::to_some : ChatMode::usual;
        player.mailbox.begin_map();
    }
}

void Roster::forget_absent() {
    std::erase_if(players_, [](const auto& entry) { return !entry.second.present; });
}

void Roster::watch_jumps(const GameData& game) {
    for (auto& [slot, player] : players_) {
        if (player.in_game) {
            player.jumps.begin_frame(game, slot);
        }
    }
}

troupe_player Roster::observe(const Player& player, const GameData& game) const {
    const PlayerLayout& layout = engine_.spec().player;
    const Record state = game.player(player.slot);
    const Vector origin = state.get(layout.origin);
    const Vector view = state.get(layout.view_angles);
    const bool spectator = state.get(layout.movement_type) == layout.spectator_type ||
                           (state.get(layout.movement_flags) & layout.following_flag) != 0;
    const bool crouching = (state.get(layout.movement_flags) & layout.crouching_flag) != 0;
    const std::uint32_t posture =
        (crouching ? std::uint32_t{TROUPE_PLAYER_CROUCHING} : 0) |
        (player.jumps.is_jumping() ? std::uint32_t{TROUPE_PLAYER_JUMPING} : 0);
    return {.size = sizeof(troupe_player),
            .id = player.id,
            .flags = TROUPE_PLAYER_HAS_SLOT |
                     (spectator ? std::uint32_t{TROUPE_PLAYER_SPECTATOR} : posture),
            .permissions = ranks::permissions(engine_, player.rank),
            .name = player.name.c_str(),
            .position = to_plugin_in_tenths(origin),
            .yaw = to_tenths(normal_yaw(view.y)),
            .pitch = turn_between(0, view.x),
            .slot = static_cast<std::uint32_t>(player.slot)};
}

const std::vector<troupe_player>& Roster::observe_all(const GameData& game) {
    observed_.clear();
    for (const auto& [slot, player] : players_) {
        if (player.in_game) {
            observed_.push_back(observe(player, game));
        }
    }
    return observed_;
}

void Roster::reply(std::uint32_t id, std::string_view line, std::uint32_t kind) {
    if (tap && tap(id, kind, line)) {
        return;
    }
    if (id == console_id) {
        // At once, so that it reaches whoever asked by rcon.
        engine_.print_line(without_colours(line));
    } else if (Player* player = with_id(id)) {
        player->mailbox.post_reply(
            for_client(command_word::respelled(engine_, std::string{line}), engine_.spec()));
    }
}

void Roster::tell_admins(const std::string& sentence) {
    for (const auto& [slot, player] : players_) {
        if (ranks::directs(engine_, player.rank)) {
            reply(player.id, framed(sentence));
        }
    }
}

void Roster::speak(const troupe_speech& speech) {
    if (Player* player = with_id(speech.to)) {
        for (std::string& command : chat_commands(speech, engine_.spec())) {
            player->mailbox.post_speech(std::move(command));
        }
    }
}

void Roster::show_menu(const troupe_menu& menu) {
    if (Player* player = with_id(menu.to)) {
        player->mailbox.keep_in_centre(menu_text(menu, engine_.spec()));
    }
}

void Roster::send_mail(const GameData& game, int now) {
    // The engine's ping for a client that has confirmed none of its recent packets.
    constexpr int unreachable = 999;
    std::vector<std::pair<int, std::string>> mail;
    for (auto& [slot, player] : players_) {
        if (player.in_game && game.player(slot).get(engine_.spec().player.ping) < unreachable) {
            player.mailbox.confirm(engine_.latest_command(slot).time);
            while (auto command = player.mailbox.take(now)) {
                mail.emplace_back(slot, std::move(*command));
            }
        }
    }
    // Apart from the loop, since sending may make the engine drop a player.
    for (const auto& [slot, command] : mail) {
        engine_.send_command(slot, command);
    }
}

bool Roster::can_take_news(int now) const {
    return std::ranges::none_of(
        players_, [&](const auto& entry) { return entry.second.mailbox.asks_for_pause(now); });
}

void Roster::charge_news(int now) {
    // The slot's description, and the scores that follow. A client that is still loading gets only
    // the last state of each, but of all slots in one burst.
    for (auto& [slot, player] : players_) {
        player.mailbox.charge(player.in_game ? 2 : 1, now);
    }
}

void Roster::broadcast(const std::string& command) {
    for (auto& [slot, player] : players_) {
        if (player.in_game) {
            player.mailbox.post_speech(command);
        }
    }
}

} // namespace troupe::idtech3

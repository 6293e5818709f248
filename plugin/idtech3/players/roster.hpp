#pragma once

#include "plugin/idtech3/game/game_data.hpp"
#include "plugin/idtech3/players/player.hpp"

#include <functional>
#include <map>

namespace troupe::idtech3 {

/// The people on the server. Stock bots and bodies are not among them.
class Roster {
public:
    static constexpr std::uint32_t console_id = 0;

    explicit Roster(const Engine& engine) : engine_{engine} {}

    [[nodiscard]] const std::map<int, Player>& players() const { return players_; }
    [[nodiscard]] Player* in_slot(int slot);
    [[nodiscard]] Player* with_id(std::uint32_t id);

    /// A player who is already in that slot has come along from the last map, and stays as it is.
    void connect(int slot);
    void disconnect(int slot) { players_.erase(slot); }
    void read_name(int slot);
    void begin_map();
    /// Of those who did not come along to this map. A server that stops disconnects nobody.
    void forget_absent();

    /// Call it first in each frame.
    void watch_jumps(const GameData& game);
    [[nodiscard]] troupe_player observe(const Player& player, const GameData& game) const;
    /// Those in the game. Valid until the next call.
    const std::vector<troupe_player>& observe_all(const GameData& game);

    /// `kind` is a TROUPE_REPLY_*.
    void reply(std::uint32_t id, std::string_view line, std::uint32_t kind = TROUPE_REPLY_OK);
    /// Hears each reply first. With true, that goes no further.
    using Tap = std::function<bool(std::uint32_t id, std::uint32_t kind, std::string_view line)>;
    Tap tap;

    /// `sentence` has no full stop.
    void tell_admins(const std::string& sentence);
    void speak(const troupe_speech& speech);
    void show_menu(const troupe_menu& menu);
    /// Sends each player what it can take now.
    void send_mail(const GameData& game, int now);

    /// Whether every player could take the news of a body joining, changing or leaving.
    [[nodiscard]] bool can_take_news(int now) const;
    void charge_news(int now);
    void broadcast(const std::string& command);

private:
    const Engine& engine_;
    std::map<int, Player> players_;
    std::uint32_t last_id_ = console_id;
    std::vector<troupe_player> observed_;
};

} // namespace troupe::idtech3

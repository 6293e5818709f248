#include "plugin/idtech3/plugin_link.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/event_log.hpp"
#include "plugin/idtech3/host_table.hpp"
#include "plugin/idtech3/players/wording.hpp"

#include <utility>

namespace troupe::idtech3 {
namespace {

constexpr troupe_player console{.size = sizeof(troupe_player),
                                .id = Roster::console_id,
                                .flags = TROUPE_PLAYER_CONSOLE,
                                .permissions = ~std::uint32_t{0},
                                .name = "console"};

} // namespace

PluginLink::PluginLink(const troupe_plugin& plugin, Server& server)
    : plugin_{plugin}, server_{server}, instance_{create_instance(plugin, server), plugin.destroy},
      settings_{server.engine, plugin, instance_.get()} {}

void PluginLink::begin_map(bool restart) {
    const std::string map = lower_case(server_.engine.cvar("mapname"));
    if (restart && map == map_) {
        plugin_.restart_map(instance_.get(), server_.uptime.count());
    } else {
        end_map();
        settings_.update();
        plugin_.begin_map(instance_.get(), map.c_str(), server_.uptime.count());
        map_ = map;
    }
}

void PluginLink::end_map() {
    plugin_.end_map(instance_.get());
    map_.clear();
}

void PluginLink::frame(std::optional<int> room_for_bodies) {
    if (server_.uptime >= settings_due_) {
        settings_due_ = server_.uptime + std::chrono::seconds{1};
        settings_.update();
        desk_.follow_cvars();
    }
    // Before the frame, which would take away a body that a strike has killed.
    pass_on_strikes();
    pass_on_broken_possessions();
    const troupe_world seen = world();
    server_.room_for_bodies = room_for_bodies;
    plugin_.frame(instance_.get(), server_.uptime.count(), &seen);
    server_.room_for_bodies.reset();
    pass_on_uses();
}

void PluginLink::pass_on_broken_possessions() {
    if (server_.possessions) {
        server_.possessions->keep_up();
        for (const std::uint32_t player : server_.possessions->take_broken()) {
            plugin_.possession_ended(instance_.get(), player);
        }
    }
}

void PluginLink::pass_on_strikes() {
    for (const Strikes::Strike& strike : server_.strikes->take()) {
        if (const Player* player = server_.roster.in_slot(strike.slot)) {
            log_strike(server_, strike);
            const troupe_player from = server_.roster.observe(*player, *server_.game);
            plugin_.hurt(instance_.get(), &from, strike.body);
        }
    }
}

void PluginLink::pass_on_uses() {
    for (const auto& entry : server_.roster.players()) {
        Player& player = *server_.roster.in_slot(entry.first);
        if (const auto body = std::exchange(player.used, std::nullopt)) {
            // The client has foreseen the press, and shows "No item to use" by itself.
            if (server_.engine.spec().use_leaves_notice) {
                player.mailbox.redraw_centre();
            }
            const troupe_player from = server_.roster.observe(player, *server_.game);
            plugin_.use(instance_.get(), &from, *body);
        }
    }
}

bool PluginLink::offer(const Player* player, const TypedLine& line, bool is_public) {
    settings_.update();
    pass_on_broken_possessions();
    const troupe_world seen = world();
    plugin_.observe(instance_.get(), &seen);
    const troupe_player from =
        player != nullptr ? server_.roster.observe(*player, *server_.game) : console;
    const auto chat = is_public ? plugin_.public_chat : plugin_.chat;
    const bool ours = chat(instance_.get(), &from, line.text.c_str());
    if (ours && line.cut_short && from.permissions != 0) {
        server_.roster.reply(from.id,
                             framed("The chat box dropped the end of that line, from ^3//^7 "
                                    "on^8.^7 The game's console takes it whole"));
    }
    return ours;
}

std::string PluginLink::inspect(const std::string& topic) {
    const char* json = plugin_.inspect(instance_.get(), topic.c_str());
    return json != nullptr ? json : "null";
}

troupe_world PluginLink::world() {
    reports_.clear();
    for (const auto& [index, body] : server_.bodies) {
        if (body.entity || body.is_gone()) {
            reports_.push_back(body.report);
        }
    }
    const auto& players = server_.roster.observe_all(*server_.game);
    return {sizeof(troupe_world), players.data(),  players.size(),
            reports_.data(),      reports_.size(), sizeof(troupe_body)};
}

} // namespace troupe::idtech3

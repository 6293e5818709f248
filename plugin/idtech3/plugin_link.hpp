#pragma once

#include "plugin/idtech3/cvar_settings.hpp"
#include "plugin/idtech3/desk.hpp"
#include "plugin/idtech3/players/typed_line.hpp"
#include "plugin/idtech3/server.hpp"

namespace troupe::idtech3 {

/// The plugin's instance, and what the server tells it.
class PluginLink {
public:
    /// Throws if the plugin cannot start.
    PluginLink(const troupe_plugin& plugin, Server& server);

    /// With `restart`, the stage is kept if the map is the same.
    void begin_map(bool restart);
    void end_map();
    void frame(std::optional<int> room_for_bodies);
    /// Tells the plugin of the possessions that the host has ended.
    void pass_on_broken_possessions();

    /// From a player, or with null from the console. True if the line was Troupe's.
    bool offer(const Player* player, const TypedLine& line, bool is_public);
    /// The plugin's JSON about that topic, or `null`.
    std::string inspect(const std::string& topic);

private:
    void pass_on_strikes();
    void pass_on_uses();
    /// Valid until the next call.
    troupe_world world();

    const troupe_plugin& plugin_;
    Server& server_;
    std::unique_ptr<troupe_instance, void (*)(troupe_instance*)> instance_;
    CvarSettings settings_;
    std::chrono::milliseconds settings_due_{};
    std::string map_; ///< Empty while the plugin has none.
    std::vector<troupe_body> reports_;
    Desk desk_{server_, *this};
};

} // namespace troupe::idtech3

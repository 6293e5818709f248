#pragma once

#include "plugin/idtech3/plugin_link.hpp"

/// Who gets the command that is being run: Troupe, the game, or nobody.
namespace troupe::idtech3 {

/// It is filled in as the command is read, so it also holds if that throws.
struct Routing {
    bool taken = false;                      ///< The game must not see the command as it was typed.
    std::vector<std::string> words_for_game; ///< What it gets instead, if anything.
};

/// `link` is null while Troupe is not running.
void route_client_command(Server& server, PluginLink* link, int slot, Routing& routing);
void route_console_command(Server& server, PluginLink* link, Routing& routing);

} // namespace troupe::idtech3

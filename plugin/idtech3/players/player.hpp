#pragma once

#include "plugin/idtech3/players/jump_watch.hpp"
#include "plugin/idtech3/players/mailbox.hpp"

#include <chrono>

namespace troupe::idtech3 {

/// Who reads a player's `say`, in a mod that lets them choose.
enum class ChatMode : std::uint8_t { usual, to_all, to_some };

/// One person's connection. It outlasts maps.
struct Player {
    int slot = 0;
    std::uint32_t id = 0;
    std::string address; ///< The engine's word, from the moment of connecting.
    std::string name;    ///< The client's own claim: for logs only.
    std::string rank;
    bool present = false; ///< The engine has connected it to the current map.
    bool in_game = false; ///< It has loaded the current map.
    bool holds_use_key = false;
    ChatMode chat_mode = ChatMode::usual;
    /// The body on which it has pressed that key since the last frame.
    std::optional<troupe_body_id> used;
    std::optional<std::chrono::milliseconds> last_command; ///< The last that was not a flood.
    JumpWatch jumps;
    Mailbox mailbox;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/mods/mod.hpp"
#include "plugin/idtech3/players/player.hpp"
#include "plugin/idtech3/players/typed_line.hpp"

/// Which chat everyone would read. Only that may be spoken by an NPC, or overheard. Where a mod
/// leaves that in doubt, a line is private.
namespace troupe::idtech3::public_chat {

/// Call it for each of a client's commands that the game may get.
void note_mode(const Mod& mod, Player& player, std::span<const std::string> words);

/// `command` is the first word of the client's command that carries `line`.
bool includes(const Engine& engine, const Mod& mod, const Player& player, std::string_view command,
              const TypedLine& line);

} // namespace troupe::idtech3::public_chat

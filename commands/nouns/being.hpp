#pragma once

#include "commands/command.hpp"

/// What becomes of public chat while admins speak as NPCs, or listen in.
namespace troupe::commands {

/// Has the caller's NPC speak the line. It has no lines if that went well.
Reply speak_as_npc(Stage& stage, const Caller& caller, std::string_view line);

/// What each admin who listens in is told of a player's line.
std::vector<std::pair<routes::PlayerId, Reply>> overhear(const Stage& stage, const Caller& speaker,
                                                         std::string_view line);

/// Such a line may be a mistyped command, so it is neither spoken nor overheard.
bool looks_like_a_command(std::string_view line);

} // namespace troupe::commands

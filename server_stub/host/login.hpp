#pragma once

#include <troupe/troupe.h>

#include <span>
#include <string_view>

namespace troupe::server_stub {

/// `/npc login` and `/npc logout`. Their context is a Host.
std::span<const troupe_command> login_commands();

/// Whether the line is `/npc login ...`, with or without its slash.
bool is_login(std::string_view line);

/// Whether the line starts with `/npc`, `npc`, or what other games teach, such as `!npc`.
bool is_command(std::string_view line);

} // namespace troupe::server_stub

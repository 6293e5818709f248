#pragma once

#include <troupe/troupe.h>

#include <span>

namespace troupe::server_stub {

/// `/npc login` and `/npc logout`. Their context is a Host.
std::span<const troupe_command> login_commands();

} // namespace troupe::server_stub

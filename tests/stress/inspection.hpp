// What the plugin's `inspect` says. It keeps the JSON library, which is slow to compile, in one
// file.
#pragma once

#include "tests/stress/strict_host.hpp"

namespace troupe::stress {

struct CommandForm {
    std::string usage;
    std::vector<std::string> options;
};

std::vector<CommandForm> command_forms(const StrictHost& host);
/// By their numbers: "present", "stalled", "distant" or "away".
std::map<std::uint32_t, std::string> states_of_npcs(const StrictHost& host);
/// Requires that its answer is JSON, if there is one.
void check_topic(const StrictHost& host, const std::string& topic);

} // namespace troupe::stress

#pragma once

#include "plugin/idtech3/server.hpp"

/// Puts into words what the self-check found. No sentence here has its last full stop.
namespace troupe::idtech3 {

struct Report {
    std::vector<std::string> lines;
    std::string verdict;
    bool is_clean = false;
};

/// `/npc doctor`, for someone of that rank.
Report examine(const Server& server, const std::string& rank);
/// Its first lines, which hold also while Troupe is off.
std::vector<std::string> describe_server(const Server& server);

/// For the server's console, when the check has ended. Nothing if all is well.
std::vector<std::string> news_of_self_check(const Server& server);
/// Empty if NPCs can have bodies.
std::string why_no_bodies(const Server& server);
std::string why_off(const Fault& refusal);

} // namespace troupe::idtech3

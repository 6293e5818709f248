#pragma once

#include "server_stub/host/host.hpp"
#include "server_stub/options.hpp"

namespace troupe::server_stub {

/// A map of the game that `--game-dir` names, or null without one. If it has to build a mesh, it
/// shows on standard error how far that is, and gives up once `is_stopping` says so.
/// Throws a Failure that names the map and the cause.
std::shared_ptr<const navigation::Level> open_map(const std::string& name, const Options& options,
                                                  const LogFunction& log, bool (*is_stopping)());

} // namespace troupe::server_stub

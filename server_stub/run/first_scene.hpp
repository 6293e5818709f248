#pragma once

#include "server_stub/host/server.hpp"

namespace troupe::server_stub {

/// Loads the file of `--scene`. If it is refused, gives each line of the reply to `show_error`, and
/// throws a Failure.
void load_first_scene(const std::string& path, Server& server, Publisher& publisher,
                      const Publisher::Reader& show_error);

} // namespace troupe::server_stub

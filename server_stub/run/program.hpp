#pragma once

#include "server_stub/options.hpp"

namespace troupe::server_stub {

/// Runs the stub to its end and returns the exit status, or throws a Failure.
int run_program(const Options& options);

} // namespace troupe::server_stub

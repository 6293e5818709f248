#pragma once

#include <troupe/troupe.h>

#include <span>

namespace troupe::idtech3 {

/// `login`, `doctor` and the others that only this host has. Their context is the `Server`.
std::span<const troupe_command> host_commands();

} // namespace troupe::idtech3

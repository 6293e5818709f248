#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <filesystem>

namespace troupe::idtech3 {

/// Writes a module under `troupe/modules/`, so that it can be loaded. Its folder follows from its
/// bytes, so a file that another server has loaded is never written to. Throws
/// `std::runtime_error` with the cause.
std::filesystem::path keep_module(const Engine& engine, const std::string& name,
                                  const std::string& bytes);

} // namespace troupe::idtech3

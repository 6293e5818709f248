#pragma once

#include "commands/command_table.hpp"
#include "scene_io/disk/files.hpp"

namespace troupe::scene_io {

/// `/npc import`: all of a HyCitizens file in `folder` as one change, or else none of it.
commands::Outcome import_file(const fs::path& folder, const commands::CommandTable& table,
                              const commands::Call& call);

} // namespace troupe::scene_io

#pragma once

#include "commands/command_table.hpp"
#include "scene_io/disk/files.hpp"

namespace troupe::scene_io {

struct ReadScene {
    /// Nothing if the file is refused.
    std::optional<stage::Scene> scene;
    /// Why it is refused, or else its warnings, each with file and line.
    Reply remarks;
};

/// Builds the scene that a file describes and checks that `stage` could play it. Changes nothing.
ReadScene read_scene(const fs::path& path, const commands::CommandTable& table,
                     const stage::Stage& stage);

/// The map that the file names near its top, or "". Throws `FileError`.
std::string map_of_scene(const fs::path& path);

} // namespace troupe::scene_io

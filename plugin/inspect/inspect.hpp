#pragma once

#include "commands/command.hpp"
#include "scene_io/scene_folder.hpp"

namespace troupe::plugin {

/// JSON about a topic of `troupe_plugin::inspect`, or nothing for another. It changes nothing.
std::optional<std::string> json_about(std::string_view topic, stage::Stage& stage,
                                      const commands::Commands& all,
                                      const scene_io::SceneFolder& folder);

} // namespace troupe::plugin

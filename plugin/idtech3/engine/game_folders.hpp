#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <filesystem>

/// Where the engine keeps its games.
namespace troupe::idtech3 {

/// The folders that hold a folder for each game and mod, in the order of the engine's search.
std::vector<std::filesystem::path> search_roots(const Engine& engine);

/// The name of the running mod's folder, and then those of the games that it builds on.
std::vector<std::filesystem::path> game_folder_names(const Engine& engine);

/// The folder in which the running game or mod writes its own files.
std::filesystem::path game_home(const Engine& engine);

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <filesystem>

namespace troupe::idtech3 {

/// A place in which the real game module may be.
struct ModulePlace {
    std::filesystem::path file;
    std::string member; ///< Its name inside `file`, if that is a `.pk3`.

    /// For people.
    [[nodiscard]] std::string name() const;
};

/// The places of one game folder, under all of the engine's roots.
struct ModuleFolder {
    std::vector<ModulePlace> places;
    std::filesystem::path mod; ///< Its name, if another game lies under it.
};

/// Where the engine would look if the shim were not there, in its order. Before that comes the
/// module that was renamed to make room for the shim. The cvar `troupe_game` replaces them all.
std::vector<ModuleFolder> module_folders(const Engine& engine);

/// Whether that mod has a game of its own that is no native module, so that the engine would search
/// no further. This opens each of its packs.
bool has_bytecode(const Engine& engine, const std::filesystem::path& mod);

/// The module as a file of its own, which is made if it is in a `.pk3`. None if there is nothing
/// in that place but perhaps the shim. Throws `std::runtime_error` with the cause.
std::optional<std::filesystem::path> module_file(const Engine& engine, const ModulePlace& place);

/// Writes a module under `troupe/modules/`, so that it can be loaded. Its folder follows from its
/// bytes, so a file that another server has loaded is never written to. Throws
/// `std::runtime_error` with the cause.
std::filesystem::path keep_module(const Engine& engine, const std::string& name,
                                  const std::string& bytes);

/// The name that only the shim exports.
constexpr const char* shim_mark = "troupe_shim_version";

} // namespace troupe::idtech3

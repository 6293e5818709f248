#include "plugin/idtech3/engine/game_folders.hpp"

#include "plugin/idtech3/platform/library.hpp"
#include "plugin/idtech3/platform/system.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

namespace fs = std::filesystem;

/// Each once. An engine has only some of the cvars.
std::vector<fs::path> paths_in(const Engine& engine, std::initializer_list<const char*> cvars) {
    std::vector<fs::path> paths;
    for (const char* cvar : cvars) {
        const fs::path path = path_from_engine(engine.cvar(cvar));
        if (!path.empty() && std::ranges::count(paths, path) == 0) {
            paths.push_back(path);
        }
    }
    return paths;
}

} // namespace

std::vector<fs::path> search_roots(const Engine& engine) {
    return paths_in(engine, {"fs_homeconfigpath", "fs_homedatapath", "fs_homestatepath",
                             "fs_homepath", "fs_basepath", "fs_cdpath", "fs_steampath",
                             "fs_gogpath", "fs_microsoftstorepath"});
}

std::vector<fs::path> game_folder_names(const Engine& engine) {
    std::vector<fs::path> names = paths_in(engine, {"fs_game", "fs_basegame", "com_basegame"});
    const fs::path base = engine.spec().module.base_folder;
    if (engine.cvar("com_basegame").empty() && std::ranges::count(names, base) == 0) {
        names.push_back(base);
    }
    // Some engines search a folder of their own after the mod's, as TaystJK does.
    const fs::path folder = own_path().parent_path();
    const bool is_searched = std::ranges::any_of(search_roots(engine), [&](const fs::path& root) {
        std::error_code error;
        return fs::equivalent(root, folder.parent_path(), error);
    });
    if (is_searched && std::ranges::count(names, folder.filename()) == 0) {
        names.insert(names.begin() + (engine.cvar("fs_game").empty() ? 0 : 1), folder.filename());
    }
    return names;
}

fs::path game_home(const Engine& engine) {
    const auto homes = paths_in(engine, {"fs_homedatapath", "fs_homepath", "fs_basepath"});
    const auto names = game_folder_names(engine);
    // Without a mod, scenes stay beside the shim, in whichever of the base folders that is.
    const fs::path own_folder = own_path().parent_path().filename();
    const bool beside = engine.cvar("fs_game").empty() && std::ranges::count(names, own_folder) > 0;
    return (homes.empty() ? "." : homes.front()) / (beside ? own_folder : names.front());
}

} // namespace troupe::idtech3

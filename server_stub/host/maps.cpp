#include "server_stub/host/maps.hpp"

#include "base/paths.hpp"
#include "navigation/level.hpp"
#include "navigation/map/game_folder.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

namespace troupe::server_stub {

std::shared_ptr<const navigation::Level> open_map(const std::string& name, const Options& options,
                                                  const LogFunction& log, bool (*is_stopping)()) {
    if (!options.game_folder) {
        return nullptr;
    }
    const std::string cache_folder = options.data_folder + "/meshes";
    int shown = -1;
    const auto progress = [&](double done) {
        if (is_stopping()) {
            throw navigation::MapError{"building its mesh was interrupted"};
        }
        if (const int percent = static_cast<int>(done * 5) * 20;
            percent != std::exchange(shown, percent)) {
            std::fputs(
                fmt::format("Building the mesh of {}: {}%\n", excerpt(name), percent).c_str(),
                stderr);
        }
    };
    const auto find = [&](std::string_view map) {
        return navigation::find_map(path_from(*options.game_folder), map);
    };
    const auto find_within = [&](const std::string& path) {
        return find(path.substr(path.find('/') + 1));
    };
    try {
        auto level = std::make_shared<const navigation::Level>(
            navigation::read_map(find(name), {.read_file = find_within}), path_from(cache_folder),
            progress);
        if (!level->is_cached()) {
            log(TROUPE_LOG_WARNING,
                "Cannot keep the mesh in " + cache_folder + ", so it will be built again");
        }
        return level;
    } catch (const navigation::MapError& error) {
        throw Failure(exit_bad_usage,
                      fmt::format("cannot use the map '{}': {}", excerpt(name), error.what()));
    }
}

} // namespace troupe::server_stub

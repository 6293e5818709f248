#include "server_stub/host/maps.hpp"

#include "navigation/level.hpp"
#include "navigation/map/game_folder.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/system/system.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

namespace troupe::server_stub {

std::shared_ptr<const navigation::Level> Maps::open(const std::string& name,
                                                    const LogFunction& log) const {
    if (!game_folder_) {
        return nullptr;
    }
    int shown = -1;
    const auto progress = [&](double done) {
        if (is_stopping_()) {
            throw navigation::MapError{"building its mesh was interrupted"};
        }
        if (const int percent = static_cast<int>(done * 5) * 20;
            percent != std::exchange(shown, percent)) {
            std::fputs(
                fmt::format("Building the mesh of {}: {}%\n", excerpt(name), percent).c_str(),
                stderr);
        }
    };
    try {
        auto level = std::make_shared<const navigation::Level>(
            navigation::find_map(path_from(*game_folder_), name), path_from(cache_folder_),
            progress);
        if (!level->is_cached()) {
            log(TROUPE_LOG_WARNING,
                "Cannot keep the mesh in " + cache_folder_ + ", so it will be built again");
        }
        return level;
    } catch (const navigation::MapError& error) {
        throw Failure(exit_bad_usage,
                      fmt::format("cannot use the map '{}': {}", excerpt(name), error.what()));
    }
}

} // namespace troupe::server_stub

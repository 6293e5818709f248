#pragma once

#include "server_stub/host/host.hpp"
#include "server_stub/options.hpp"

namespace troupe::server_stub {

/// The maps of the game that `--game-dir` names.
class Maps {
public:
    /// The building of a mesh is given up once `is_stopping` says so.
    Maps(const Options& options, bool (*is_stopping)())
        : game_folder_{options.game_folder}, cache_folder_{options.data_folder + "/meshes"},
          is_stopping_{is_stopping} {}

    /// Null without a game. It shows on standard error how far the mesh is, if it has to build one.
    /// Throws a `Failure` that names the map and the cause.
    [[nodiscard]] std::shared_ptr<const navigation::Level> open(const std::string& name,
                                                                const LogFunction& log) const;

private:
    std::optional<std::string> game_folder_;
    std::string cache_folder_;
    bool (*is_stopping_)();
};

} // namespace troupe::server_stub

#pragma once

#include "navigation/level.hpp"

#include <memory>

namespace troupe::navigation {

/// One map's `Level` for a game server, whose frames go on while it is built.
class Navigator {
public:
    /// Builds or reads the mesh on a thread. Throws `std::system_error` if there is none to be had.
    Navigator(std::string map_bytes, std::filesystem::path cache_folder);
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    /// Does not wait for the building to stop, so this code must stay loaded.
    ~Navigator();

    enum class Outcome : std::uint8_t { reading, building, ready, failed };
    [[nodiscard]] Outcome outcome() const;
    /// The cause, once it has failed.
    [[nodiscard]] const std::string& failure() const;
    /// Only once it is ready.
    [[nodiscard]] const Level& level() const;

private:
    struct Work;

    std::shared_ptr<Work> work_;
};

} // namespace troupe::navigation

#pragma once

#include "navigation/level.hpp"

#include <memory>

namespace troupe::navigation {

/// One map's `Level` for a game server, whose frames go on while it is read and built.
class Navigator {
public:
    /// `map_file` is a path as the game's engine takes it.
    Navigator(std::string map_file, int game_type, std::filesystem::path cache_folder);
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    /// Does not wait for the building to stop, so this code must stay loaded.
    ~Navigator();

    enum class Outcome : std::uint8_t { needs_file, reading, building, ready, failed };
    [[nodiscard]] Outcome outcome() const;

    /// Only while it needs a file: the map's, and then any that the map takes in.
    [[nodiscard]] const std::string& needed_file() const;
    /// Gives it that file, or none if there is no such one, and lets it go on, on a thread. Throws
    /// `std::system_error` if there is none to be had.
    void supply(std::optional<std::string> bytes);

    /// The cause, once it has failed.
    [[nodiscard]] const std::string& failure() const;
    /// Only once it is ready.
    [[nodiscard]] std::shared_ptr<const Level> level() const;

private:
    struct Work;

    std::shared_ptr<Work> work_;
};

} // namespace troupe::navigation

#pragma once

#include "commands/stage/scene.hpp"

#include <span>

namespace troupe::commands {

constexpr std::uint32_t farthest_speech = 10'000'000;

struct Settings {
    std::uint32_t max_routes = 10;
    std::uint32_t max_waypoints = 10;
    std::uint32_t max_npcs = 20'000;
    std::uint32_t speech_range = 1024;
};

struct Setting {
    std::string_view name;
    std::string_view help;
    std::uint32_t Settings::*value;
    std::uint32_t least;
    std::uint32_t most;
    /// How much of a limit a scene takes, or null. Going lower would save what cannot be loaded.
    std::size_t (*in_use)(const Scene&) = nullptr;
};

std::span<const Setting> all_settings();

/// Returns why nothing was changed, as a plain sentence.
std::optional<std::string> change_setting(Settings& settings, std::string_view name,
                                          std::string_view value, const Scene& scene);

} // namespace troupe::commands

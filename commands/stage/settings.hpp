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
    std::uint32_t presence_range = 2048;
    std::uint32_t plans_per_second = 7;
    /// The one that is no number: names of habit packs, with commas or spaces between them.
    std::string packs;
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

/// Those that are numbers.
std::span<const Setting> all_settings();

constexpr std::string_view packs_help =
    "The habit packs to load after base, in order, with commas between them; empty is all, by name";

std::vector<std::string> pack_names(std::string_view packs);

/// Returns why nothing was changed, as a plain sentence.
std::optional<std::string> change_setting(Settings& settings, std::string_view name,
                                          std::string_view value, const Scene& scene);

} // namespace troupe::commands

#include "commands/stage/settings.hpp"

#include "commands/grammar/line_reader.hpp"
#include "commands/grammar/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace troupe::commands {
namespace {

std::size_t highest_route(const Scene& scene) {
    routes::RouteId highest =
        scene.routes.empty() ? routes::RouteId{} : scene.routes.rbegin()->first;
    for (const auto& [npc, routine] : scene.town.routines) {
        for (const routines::Rule& rule : routine.rules) {
            highest = std::max(highest, rule.duty.route.value_or(highest));
        }
    }
    return routes::number(highest);
}

std::size_t longest_route(const Scene& scene) {
    std::size_t longest = 0;
    for (const auto& [id, route] : scene.routes) {
        longest = std::max(longest, route.waypoints.size());
    }
    return longest;
}

constexpr std::array<Setting, 6> settings_table{{
    {"max_routes", "The number of routes on a map", &Settings::max_routes, 1, 1000, highest_route},
    {"max_waypoints", "The most waypoints of a route", &Settings::max_waypoints, 2, 100,
     longest_route},
    {"max_npcs", "The most NPCs on a map", &Settings::max_npcs, 1, 100'000,
     [](const Scene& scene) { return scene.cast.members().size(); }},
    {"speech_range", "How many units speech carries; 0 is the whole map", &Settings::speech_range,
     0, farthest_speech},
    {"presence_range",
     "How near a player must be for an NPC with a routine to have a body; 0 is always",
     &Settings::presence_range, 0, farthest_speech},
    {"plans_per_second", "How many NPCs' habits are asked each second", &Settings::plans_per_second,
     1, 1'000'000},
}};

std::optional<std::uint32_t> read_value(const Setting& setting, std::string_view text) {
    LineReader reader{text, Dialect::chat};
    const Converted converted = reader.take_value({.kind = Kind::whole,
                                                   .least = static_cast<double>(setting.least),
                                                   .most = static_cast<double>(setting.most)});
    const auto* value = std::get_if<Value>(&converted);
    if (value == nullptr || !reader.at_end()) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(std::get<std::int64_t>(*value));
}

} // namespace

std::span<const Setting> all_settings() {
    return settings_table;
}

std::vector<std::string> pack_names(std::string_view packs) {
    std::vector<std::string> names;
    while (!packs.empty()) {
        const std::string_view name = packs.substr(0, packs.find_first_of(", "));
        if (!name.empty()) {
            names.emplace_back(name);
        }
        packs.remove_prefix(std::max<std::size_t>(name.size(), 1));
    }
    return names;
}

std::optional<std::string> change_setting(Settings& settings, std::string_view name,
                                          std::string_view value, const Scene& scene) {
    if (lower_case(name) == "packs") {
        if (value.size() > longest_command || printable(value) != value) {
            return fmt::format("packs takes the names of folders, not '{}'.", printable(value, 64));
        }
        settings.packs = value;
        return std::nullopt;
    }
    const auto* setting = std::ranges::find(settings_table, lower_case(name), &Setting::name);
    if (setting == settings_table.end()) {
        std::array<std::string_view, settings_table.size()> names;
        std::ranges::transform(settings_table, names.begin(), &Setting::name);
        return fmt::format("There is no setting '{}'. The settings are {}, packs.",
                           printable(name, 64), fmt::join(names, ", "));
    }
    const auto number = read_value(*setting, value);
    if (!number) {
        return fmt::format("{} takes a whole number from {} to {}, not '{}'.", setting->name,
                           setting->least, setting->most, printable(value, 64));
    }
    if (setting->in_use != nullptr && setting->in_use(scene) > *number) {
        return fmt::format("{} cannot be {} while the stage needs {}.", setting->name, *number,
                           setting->in_use(scene));
    }
    settings.*setting->value = *number;
    return std::nullopt;
}

} // namespace troupe::commands

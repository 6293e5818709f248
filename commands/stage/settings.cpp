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

constexpr std::array<Setting, 4> settings_table{{
    {"max_routes", "The number of routes on a map", &Settings::max_routes, 1, 1000, highest_route},
    {"max_waypoints", "The most waypoints of a route", &Settings::max_waypoints, 2, 100,
     longest_route},
    {"max_npcs", "The most NPCs on a map", &Settings::max_npcs, 1, 100'000,
     [](const Scene& scene) { return scene.cast.members().size(); }},
    {"speech_range", "How many units speech carries; 0 is the whole map", &Settings::speech_range,
     0, farthest_speech},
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

std::optional<std::string> change_setting(Settings& settings, std::string_view name,
                                          std::string_view value, const Scene& scene) {
    const auto* setting = std::ranges::find(settings_table, lower_case(name), &Setting::name);
    if (setting == settings_table.end()) {
        std::array<std::string_view, settings_table.size()> names;
        std::ranges::transform(settings_table, names.begin(), &Setting::name);
        return fmt::format("There is no setting '{}'. The settings are {}.", printable(name, 64),
                           fmt::join(names, ", "));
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

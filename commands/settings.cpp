#include "commands/settings.hpp"

#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/references.hpp"

namespace troupe::commands {
namespace {

using stage::Settings;

std::size_t highest_route(const Scene& scene) {
    RouteId highest = scene.routes.empty() ? RouteId{} : scene.routes.rbegin()->first;
    for (const auto& [npc, routine] : scene.town.routines) {
        for (const routines::Rule& rule : routine.rules) {
            highest = std::max(highest, rule.duty.route.value_or(highest));
        }
    }
    return number(highest);
}

std::size_t longest_route(const Scene& scene) {
    std::size_t longest = 0;
    for (const auto& [id, route] : scene.routes) {
        longest = std::max(longest, route.waypoints.size());
    }
    return longest;
}

ValueSyntax from_to(double least, double most) {
    return {.kind = Takes::whole, .least = least, .most = most};
}

} // namespace

std::span<const Setting> all_settings() {
    static const std::vector<Setting> table{
        {{"max_routes", from_to(1, 1000), "The number of routes on a map"},
         &Settings::max_routes,
         highest_route},
        {{"max_waypoints", from_to(2, 100), "The most waypoints of a route"},
         &Settings::max_waypoints,
         longest_route},
        {{"max_npcs", from_to(1, 100'000), "The most NPCs on a map"},
         &Settings::max_npcs,
         [](const Scene& scene) { return scene.cast.size(); }},
        {{"speech_range", from_to(0, farthest_speech),
          "How many units speech carries; 0 is the whole map"},
         &Settings::speech_range},
        {{"presence_range", from_to(0, farthest_speech),
          "How near a player must be for an NPC with a routine to have a body; 0 is always"},
         &Settings::presence_range},
        {{"plans_per_second", from_to(1, 1'000'000), "How many NPCs' habits are asked each second"},
         &Settings::plans_per_second},
        {{"packs",
          {.kind = Takes::rest, .meaning = "the names of folders"},
          "The habit packs to load after base, in order, with commas between them; empty is all, "
          "by name"},
         &Settings::packs},
    };
    return table;
}

std::optional<std::string> change_setting(Settings& settings, std::string_view name,
                                          std::string_view value, const Scene& scene) {
    std::vector<std::string_view> names;
    for (const Setting& each : all_settings()) {
        names.push_back(each.syntax.name);
    }
    const auto named = std::ranges::find(names, lower_case(name));
    if (named == names.end()) {
        return fmt::format("There is no setting '{}'. The settings are {}.", printable(name, 64),
                           fmt::join(names, ", "));
    }
    const auto& [syntax, member, in_use] = all_settings().begin()[named - names.begin()];
    if (const auto* text = std::get_if<std::string Settings::*>(&member)) {
        if (value.size() > longest_command || printable(value) != value) {
            return fmt::format("{} takes {}, not '{}'.", *named, syntax.value.meaning,
                               printable(value, 64));
        }
        settings.** text = value;
        return std::nullopt;
    }
    const auto read = read_whole_word(value, syntax.value);
    if (!read) {
        return fmt::format("{} takes a whole number from {} to {}, not '{}'.", *named,
                           syntax.value.least, syntax.value.most, printable(value, 64));
    }
    const auto amount = static_cast<std::uint32_t>(std::get<std::int64_t>(*read));
    if (in_use != nullptr && in_use(scene) > amount) {
        return fmt::format("{} cannot be {} while the stage needs {}.", *named, amount,
                           in_use(scene));
    }
    settings.*std::get<std::uint32_t Settings::*>(member) = amount;
    return std::nullopt;
}

} // namespace troupe::commands

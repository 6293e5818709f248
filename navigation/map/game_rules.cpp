#include "navigation/map/game_rules.hpp"

namespace troupe::navigation {
namespace {

/// What maps call a game type.
struct GameType {
    std::string_view name;
    bool has_teams = false;
};

constexpr std::array<GameType, 14> arena_types{{{"ffa", false},
                                                {"tournament", false},
                                                {"single", false},
                                                {"team", true},
                                                {"ctf", true},
                                                {"oneflag", true},
                                                {"obelisk", true},
                                                {"harvester", true},
                                                {"elimination", true},
                                                {"ctf", true},
                                                {"lms", false},
                                                {"dd", true},
                                                {"dom", true},
                                                {"pos", false}}};

constexpr std::array<GameType, 10> jedi_types{{{"ffa", false},
                                               {"holocron", false},
                                               {"jedimaster", false},
                                               {"duel", false},
                                               {"powerduel", false},
                                               {"single", false},
                                               {"team", true},
                                               {"siege", true},
                                               {"ctf", true},
                                               {"cty", true}}};

constexpr std::array<std::string_view, 11> jedi_only_kinds{
    "func_breakable",    "func_glass",           "func_usable",     "func_wall",
    "misc_bsp",          "misc_model_breakable", "target_activate", "target_counter",
    "target_deactivate", "target_random",        "trigger_once"};

/// The games fall back on the first for a number that they do not know.
GameType type_of(const GameRules& rules) {
    const auto types = rules.is_jedi() ? std::span<const GameType>{jedi_types} : arena_types;
    const auto index = static_cast<std::size_t>(rules.game_type);
    return types[index < types.size() ? index : 0];
}

} // namespace

bool GameRules::has_teams() const {
    return type_of(*this).has_teams;
}

bool GameRules::has_objectives() const {
    return type_of(*this).name == "siege";
}

bool GameRules::spawns(const Entity& entity) const {
    const GameType type = type_of(*this);
    const auto is_set = [&](std::string_view key) {
        return std::abs(entity.number(key).value_or(0)) >= 1;
    };
    // Part of a word will do, so "powerduel" lets an entity into a duel.
    const auto lists_type = [&](std::string_view key) {
        return entity.text(key).find(type.name) != std::string_view::npos;
    };
    if (is_set(type.has_teams ? "notteam" : "notfree") ||
        (type.name == "single" && is_set("notsingle")) ||
        (entity.values.contains("gametype") && !lists_type("gametype"))) {
        return false;
    }
    return is_jedi() || (!is_set("notq3a") && !lists_type("!gametype") &&
                         std::ranges::count(jedi_only_kinds, entity.kind()) == 0);
}

} // namespace troupe::navigation

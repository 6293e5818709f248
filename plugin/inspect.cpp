#include "plugin/inspect.hpp"

#include "commands/writing/help.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/scene_text.hpp"

#include <nlohmann/json.hpp>

namespace troupe::plugin {
namespace {

using namespace commands;
using Json = nlohmann::json;

Json commands_json(const CommandTable& table) {
    Json all = Json::array();
    for (const Command& command : table.commands()) {
        Json options = Json::array();
        for (const OptionSyntax& option : command.syntax.options) {
            options.push_back(
                {{"name", option.name}, {"usage", usage_of(option)}, {"help", option.help}});
        }
        all.push_back({{"word", command.first_word()},
                       {"prefix", command.prefix()},
                       {"usage", usage_of(command.syntax, command.prefix())},
                       {"help", command.help},
                       {"example", command.example},
                       {"in_scenes", command.in_scenes},
                       {"options", std::move(options)}});
    }
    return all;
}

Json settings_json(const Settings& settings) {
    Json all = Json::array();
    for (const Setting& setting : all_settings()) {
        all.push_back({{"name", setting.name},
                       {"help", setting.help},
                       {"value", settings.*setting.value},
                       {"default", Settings{}.*setting.value},
                       {"least", setting.least},
                       {"most", setting.most}});
    }
    all.push_back(
        {{"name", "packs"}, {"help", packs_help}, {"value", settings.packs}, {"default", ""}});
    return all;
}

Json position_json(routes::Vector position) {
    return {position.x, position.y, position.z};
}

Json route_json(routes::RouteId id, const routes::Route& route) {
    Json waypoints = Json::array();
    for (const routes::Waypoint& waypoint : route.waypoints) {
        waypoints.push_back({{"pos", position_json(waypoint.position)}});
    }
    return {{"id", routes::number(id)},
            {"mode", word_of(route.mode)},
            {"waypoints", std::move(waypoints)}};
}

Json stage_json(const Stage& stage) {
    Json npcs = Json::array();
    for (const auto& [number, npc] : stage.scene().cast.members()) {
        npcs.push_back({{"number", routes::number(number)},
                        {"key", npc.key},
                        {"name", npc.name},
                        {"mark", position_json(npc.mark.position)},
                        {"route", npc.route ? Json(routes::number(*npc.route)) : Json()},
                        {"activity", without_colours(describe_activity(stage, number))}});
    }
    Json routes = Json::array();
    for (const auto& [id, route] : stage.scene().routes) {
        routes.push_back(route_json(id, route));
    }
    return {{"map", stage.map()}, {"npcs", std::move(npcs)}, {"routes", std::move(routes)}};
}

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::optional<std::string> inspect(std::string_view topic, const CommandTable& table,
                                   const Stage& stage) {
    if (topic == "commands") {
        return text_of(commands_json(table));
    }
    if (topic == "settings") {
        return text_of(settings_json(stage.settings()));
    }
    if (topic == "stage") {
        return text_of(stage_json(stage));
    }
    return std::nullopt;
}

} // namespace troupe::plugin

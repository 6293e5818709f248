#include "plugin/inspect/inspect.hpp"

#include "commands/writing/help.hpp"
#include "commands/writing/why.hpp"
#include "plugin/inspect/topics.hpp"

#include <charconv>

namespace troupe::plugin {
namespace {

using namespace commands;

Json option_json(const OptionSyntax& option) {
    return Json::object(
        {{"name", option.name}, {"usage", usage_of(option)}, {"help", option.help}});
}

Json command_json(const Command& command) {
    return Json::object({{"word", command.first_word()},
                         {"prefix", command.prefix()},
                         {"usage", usage_of(command.syntax, command.prefix())},
                         {"help", command.help},
                         {"example", command.example},
                         {"in_scenes", command.in_scenes},
                         {"options", Json::array(command.syntax.options, option_json)}});
}

Json settings_json(const Settings& settings) {
    std::vector<Json> all;
    for (const Setting& setting : all_settings()) {
        all.push_back(Json::object({{"name", setting.name},
                                    {"help", setting.help},
                                    {"value", settings.*setting.value},
                                    {"default", Settings{}.*setting.value},
                                    {"least", setting.least},
                                    {"most", setting.most}}));
    }
    all.push_back(Json::object(
        {{"name", "packs"}, {"help", packs_help}, {"value", settings.packs}, {"default", ""}}));
    return Json::array(all);
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

std::optional<Json> about_npc(std::string_view subject, std::string_view rest, Stage& stage) {
    const std::string_view word = take_word(rest);
    std::uint32_t number = 0;
    const bool whole = std::from_chars(word.begin(), word.end(), number).ptr == word.end();
    const routes::NpcNumber npc{number};
    if (!whole || !stage.scene().cast.contains(npc)) {
        return std::nullopt;
    }
    return subject == "why" ? Json::array(explain(stage, npc).lines) : week_json(stage, npc, rest);
}

std::optional<Json> about(std::string_view topic, Instance& instance) {
    Stage& stage = instance.stage();
    if (topic == "commands") {
        return Json::array(instance.table().commands(), command_json);
    }
    if (topic == "settings") {
        return settings_json(stage.settings());
    }
    if (topic == "stage" || topic == "live") {
        return topic == "stage" ? stage_json(stage) : live_json(stage);
    }
    if (topic == "scenes") {
        return Json::array(instance.folder().files(),
                           [](const auto& file) { return scene_io::text_from(file.stem()); });
    }
    const std::string_view subject = take_word(topic);
    if (subject == "weeks") {
        return weeks_json(stage, topic);
    }
    return subject == "why" || subject == "week" ? about_npc(subject, topic, stage) : std::nullopt;
}

} // namespace

std::optional<std::string> inspect(std::string_view topic, Instance& instance) {
    const std::optional<Json> json = about(topic, instance);
    return json ? std::optional{json->text()} : std::nullopt;
}

} // namespace troupe::plugin

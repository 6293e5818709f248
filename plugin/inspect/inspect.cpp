#include "plugin/inspect/inspect.hpp"

#include "base/number.hpp"
#include "commands/nouns/why.hpp"
#include "commands/reply/usage.hpp"
#include "commands/settings.hpp"
#include "plugin/inspect/topics.hpp"

namespace troupe::plugin {
namespace {

using namespace commands;

Json option_json(const OptionSyntax& option) {
    return object_of({{"name", option.name}, {"usage", usage_of(option)}, {"help", option.help}});
}

Json command_json(const Command& command) {
    return object_of({{"word", command.first_word()},
                      {"prefix", command.prefix()},
                      {"usage", usage_of(command.syntax, command.prefix())},
                      {"help", command.help},
                      {"example", command.example},
                      {"in_scenes", command.in_scenes},
                      {"options", array_of(command.syntax.options, option_json)}});
}

Json setting_json(const Setting& setting, const stage::Settings& settings) {
    Json json = object_of({{"name", setting.syntax.name}, {"help", setting.syntax.help}});
    std::visit(
        [&](auto member) {
            json["value"] = settings.*member;
            json["default"] = stage::Settings{}.*member;
        },
        setting.member);
    if (setting.syntax.value.kind == Takes::whole) {
        json["least"] = number_json(setting.syntax.value.least);
        json["most"] = number_json(setting.syntax.value.most);
    }
    return json;
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

/// Which NPCs a topic lists.
struct Selection {
    std::size_t most = SIZE_MAX;
    routes::NpcNumber after{};
};

/// Takes each `first <n>` and `after <n>` off the front of `topic`.
Selection take_selection(std::string_view& topic) {
    Selection selection;
    while (topic.starts_with("first ") || topic.starts_with("after ")) {
        const bool is_limit = take_word(topic) == "first";
        const auto value = to_number<std::uint32_t>(take_word(topic));
        if (!is_limit) {
            selection.after = routes::NpcNumber{value.value_or(0)};
        } else if (value) {
            selection.most = std::min<std::size_t>(selection.most, *value);
        }
    }
    return selection;
}

std::optional<Json> about_npc(std::string_view subject, std::string_view rest, Stage& stage) {
    const routes::NpcNumber npc{to_number<std::uint32_t>(take_word(rest)).value_or(0)};
    if (!stage.scene().cast.contains(npc)) {
        return std::nullopt;
    }
    return subject == "why" ? Json(explain(stage, npc, ObstacleSearch::skip).lines)
                            : week_json(stage, npc, rest);
}

std::optional<Json> about(std::string_view topic, Stage& stage, const Commands& all,
                          const scene_io::SceneFolder& folder) {
    const auto [most, after] = take_selection(topic);
    if (topic == "commands") {
        return array_of(all, command_json);
    }
    if (topic == "settings") {
        return array_of(all_settings(), [&](const Setting& setting) {
            return setting_json(setting, stage.limits().settings);
        });
    }
    if (topic == "stage") {
        return stage_json(stage, most);
    }
    if (topic == "live") {
        return live_json(stage, most);
    }
    if (topic == "revisions") {
        return revisions_json(stage);
    }
    if (topic == "scenes") {
        return array_of(folder.files(), [](const auto& file) { return text_from(file.stem()); });
    }
    const std::string_view subject = take_word(topic);
    if (subject == "weeks") {
        return weeks_json(stage, topic, after, most);
    }
    if (subject == "talk") {
        return talk_json(stage, to_number<std::uint64_t>(topic).value_or(0));
    }
    if (subject == "script") {
        const auto* script = routines::find_in(stage.scene().town.scripts, std::string{topic});
        return script != nullptr ? std::optional{script_json(*script)} : std::nullopt;
    }
    return subject == "why" || subject == "week" ? about_npc(subject, topic, stage) : std::nullopt;
}

} // namespace

std::optional<std::string> json_about(std::string_view topic, Stage& stage, const Commands& all,
                                      const scene_io::SceneFolder& folder) {
    const std::optional<Json> json = about(topic, stage, all, folder);
    return json ? std::optional{json->dump(-1, ' ', false, Json::error_handler_t::replace)}
                : std::nullopt;
}

} // namespace troupe::plugin

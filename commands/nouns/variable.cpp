#include "base/text.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/references.hpp"
#include "commands/reply/conditions.hpp"
#include "commands/reply/doubts.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routines::Variable;

std::string equation(std::string_view name, std::string_view value) {
    return fmt::format("{} = {}", mark(name), mark(value));
}

/// Without a value, it unsets it.
Outcome set_variable(const Call& call) {
    const std::string& name = call.text(0);
    const std::string value = call.parsed.arguments.size() > 1 ? call.text(1) : "";
    stage::Effect effect = act(call, {"set", {name, value}});
    if (effect.refusal) {
        return refused_for(*effect.refusal);
    }
    const auto& modes = effect.change->of<kinds::Modes>();
    const auto& memories = effect.change->of<kinds::Memories>();
    const std::string shown = memories.empty() ? name : without_colours(mark(memories.front().key));
    Reply reply = modes.empty() ? Reply::ok(value.empty() ? mark(shown) + " is unset"
                                                          : equation(shown, value))
                                : describe_switch(call.scene, modes.front().key, value);
    Outcome outcome{std::move(reply), std::move(*effect.change)};
    if (call.in_file() && !value.empty() && call.scene.story.variables.contains(name)) {
        outcome.doubts = replaces_earlier_line("the value of " + mark(name));
    }
    return outcome;
}

Outcome show_variables(const Call& call) {
    auto facts = call.stage.scheduler().facts();
    if (!call.parsed.arguments.empty()) {
        const Variable variable{call.text(0)};
        if (variable.kind == Variable::Kind::personal) {
            const auto [character, objection] = find_character(naming_of(call), variable.subject);
            if (!character) {
                return refused_for(objection);
            }
            facts.character = *character;
            return Reply::ok(equation(*character + ':' + variable.own_name(),
                                      facts.value_of(Variable{"player:" + variable.own_name()})));
        }
        return Reply::ok(equation(variable.name, shown_value(variable, facts)));
    }
    const auto listing = [&variables = call.scene.story.variables](Page& page) {
        for (const auto& entry : variables) {
            page.add([&] { return equation(entry.first, entry.second); });
        }
    };
    return first_page(call, listing, "No variable is set");
}

} // namespace

std::string lines_of(Entry<kinds::Variables> entry) {
    return fmt::format("set {} {}\n", entry.key, quoted_for_file(entry.record));
}

Commands variable_commands() {
    const ValueSyntax name{Takes::variable, "<var>"};
    return {
        last_in_scenes({.syntax = {{"set", name, value_argument()}},
                        .help = "Set a variable of the story, for conditions to read",
                        .example = "set gold 5",
                        .run = set_variable}),
        last_in_scenes({.syntax = {{"unset", name}},
                        .help = "Make a variable empty",
                        .example = "unset gold",
                        .run = set_variable}),
        {.syntax = {{"get", optionally(name)}},
         .help = "Show a variable, or all that are set",
         .example = "get guard.location",
         .run = show_variables},
    };
}

} // namespace troupe::commands

#include "commands/grammar/text.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/conditions.hpp"
#include "commands/writing/listings.hpp"

namespace troupe::commands {
namespace {

using routines::Variable;

std::string equation(std::string_view name, std::string_view value) {
    return fmt::format("{} = {}", mark(name), mark(value));
}

Outcome set(const Call& call) {
    return set_variable(call.scene, call.text(0), call.text(1));
}

Outcome unset(const Call& call) {
    return set_variable(call.scene, call.text(0), "");
}

Outcome get(const Call& call) {
    const auto facts = call.stage.scheduler().facts();
    if (!call.parsed.arguments.empty()) {
        return Reply::ok(equation(call.text(0), shown_value(Variable{call.text(0)}, facts)));
    }
    const auto listing = [&variables = call.scene.story.variables](Page& page) {
        for (const auto& entry : variables) {
            page.add([&] { return equation(entry.first, entry.second); });
        }
    };
    return first_page(call, listing, "No variable is set");
}

} // namespace

Verdict check_settable(const Variable& variable) {
    if (variable.kind == Variable::Kind::free || variable.kind == Variable::Kind::routine_mode) {
        return {};
    }
    const char* instead = variable.is_time()        ? "/npc time"
                          : variable.is_about_npc() ? "/npc rule"
                                                    : "/npc quest";
    return Objection{
        fmt::format("Troupe keeps {} itself, so it cannot be set", quote(variable.name)),
        fmt::format("{} changes it", mark(instead))};
}

Outcome set_mode(const Scene& scene, routes::NpcNumber npc, const std::string& mode) {
    const routines::Routine& routine = routines::record_in(scene.town.routines, npc);
    const std::string name = lower_case(mode);
    const std::string who = describe_npc(scene, npc);
    const std::string result =
        fmt::format("{} now has the profile {}", who, mark(routine.profile_for(name)));
    Outcome outcome =
        Reply::ok(name.empty() || routine.has_profile(name)
                      ? result
                      : sentences(fmt::format("It has no profile {} yet", quote(mode)), result));
    outcome.change.modes.push_back({npc, unless_plain(mode)});
    return outcome;
}

Outcome set_variable(const Scene& scene, const std::string& name, std::string value) {
    const Variable variable{name};
    if (const Verdict objection = check_settable(variable)) {
        return refused_for(*objection);
    }
    if (variable.kind == Variable::Kind::routine_mode) {
        const auto npc = scene.cast.with_key(variable.subject);
        return npc ? set_mode(scene, *npc, value)
                   : Reply::error(
                         fmt::format("There is no NPC with the key {}", quote(variable.subject)));
    }
    Outcome outcome = Reply::ok(value.empty() ? mark(name) + " is unset" : equation(name, value));
    outcome.change.variables.push_back({name, unless_plain(std::move(value))});
    return outcome;
}

Commands variable_commands() {
    const ValueSyntax name{Kind::variable, "<var>"};
    return {
        last_in_scenes({.syntax = {{"set", name,
                                    ValueSyntax{.kind = Kind::rest,
                                                .label = "<value>",
                                                .least = 0,
                                                .most = longest_text}}},
                        .help = "Set a variable of the story, for conditions to read",
                        .example = "set gold 5",
                        .run = set}),
        last_in_scenes({.syntax = {{"unset", name}},
                        .help = "Make a variable empty",
                        .example = "unset gold",
                        .run = unset}),
        {.syntax = {{"get", optionally(name)}},
         .help = "Show a variable, or all that are set",
         .example = "get guard.location",
         .run = get},
    };
}

} // namespace troupe::commands

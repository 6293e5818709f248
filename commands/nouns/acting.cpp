#include "commands/nouns/acting.hpp"
#include "base/text.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

Reply not_on_stage(const Stage& stage, const std::vector<NpcNumber>& npcs) {
    if (npcs.size() > 1) {
        return refused_for({"None of them is on the stage: " + describe_npcs(stage.scene(), npcs),
                            mark("/npc appear <who>") + " brings them on"});
    }
    const std::string why = fmt::format("/npc why {}", number(npcs.front()));
    return refused_for({fmt::format("{} is {}", describe_npc(stage.scene(), npcs.front()),
                                    describe_activity(stage.live(), npcs.front())),
                        fmt::format("{} tells how to bring it on", mark(why))});
}

routes::Action action_in(const stage::ActionKind& kind, const std::vector<Value>& arguments) {
    routes::Action action{kind.name};
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Takes takes = kind.typed->parameters[index].syntax.kind;
        if (takes == Takes::who) {
            action.who = std::get<Words>(arguments[index]);
        } else if (takes == Takes::where || takes == Takes::player) {
            action.where = arguments[index];
        } else {
            action.words.push_back(words_of(arguments[index]));
        }
    }
    return action;
}

Command command_for(const stage::ActionKind& kind) {
    const auto run = [&kind](const Call& call) -> Outcome {
        const routes::Action action = action_in(kind, call.parsed.arguments);
        if (const Verdict objection =
                kind.check != nullptr ? kind.check(call.limits.world, action.words) : Verdict{}) {
            return refused_for(*objection);
        }
        stage::Effect effect = act(call, action);
        return {reply_to(call.stage, effect), std::move(effect.change).value_or(Change{})};
    };
    // The table's names are literals, and so end with a zero.
    Command command{.syntax = {{kind.name.data()}},
                    .help = kind.typed->help,
                    .example = kind.typed->example,
                    .run = run};
    for (const auto& [syntax, optional] : kind.typed->parameters) {
        command.syntax.pattern.emplace_back(syntax, optional);
    }
    return command;
}

Outcome list_emotes(const Call& call) {
    constexpr std::size_t per_line = 12;
    Reply reply;
    for (const bool held : {false, true}) {
        std::vector<std::vector<std::string>> lines;
        for (const auto& [name, is_held] : call.limits.world.emotes()) {
            if (is_held == held) {
                const bool full = lines.empty() || lines.back().size() == per_line;
                (full ? lines.emplace_back() : lines.back()).push_back(name);
            }
        }
        for (const auto& names : lines) {
            reply.add(
                fmt::format("{}: {}", held ? "Held until ended" : "Played once", list_of(names)));
        }
    }
    return reply.lines.empty() ? Reply::ok("This game has no emotes") : reply;
}

} // namespace

stage::Effect act(const Call& call, const routes::Action& action) {
    const std::string giver = printable(without_colours(call.caller.name), 64);
    return call.stage.act(action, {.admin = naming_of(call).admin, .giver = giver}, call.scene);
}

Reply reply_to(const Stage& stage, const stage::Effect& effect) {
    if (effect.refusal) {
        return refused_for(*effect.refusal);
    }
    if (effect.report.lines.empty()) {
        return not_on_stage(stage, effect.unable);
    }
    Reply reply = effect.report;
    if (!effect.unable.empty()) {
        reply.lines.back() = sentences(
            reply.lines.back(), "Not on the stage: " + describe_npcs(stage.scene(), effect.unable));
    }
    return reply;
}

routes::Action action_from(const stage::ActionKind& kind, const Value& value) {
    const auto* words = std::get_if<Words>(&value);
    return {kind.name, words != nullptr ? *words : Words{words_of(value)}};
}

Check check_of(const stage::ActionKind& kind) {
    return [&kind](const Call& call, const Value& value) {
        return kind.check != nullptr ? kind.check(call.limits.world, action_from(kind, value).words)
                                     : Verdict{};
    };
}

std::string words_of(const routes::Action& action, Quoting quoted) {
    const Takes takes = stage::action_named(action.name).option->syntax.kind;
    Words words = action.words;
    if (takes == Takes::text || takes == Takes::assignment) {
        words.back() = quoted(words.back());
    }
    return fmt::format("{} {}", action.name, fmt::join(words, " "));
}

Commands acting_commands() {
    Commands commands;
    for (const stage::ActionKind& kind : stage::all_actions()) {
        if (kind.typed) {
            commands.push_back(command_for(kind));
        }
    }
    commands.push_back({.syntax = {{"emotes"}},
                        .help = "List this game's emotes",
                        .example = "emotes",
                        .run = list_emotes});
    return commands;
}

} // namespace troupe::commands

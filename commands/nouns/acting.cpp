#include "commands/nouns/acting.hpp"
#include "base/text.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/steps.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

Reply not_on_stage(const Stage& stage, const NpcList& npcs) {
    if (npcs.size() > 1) {
        return refused_for({"None of them is on the stage: " + describe_npcs(stage.scene(), npcs),
                            mark("/npc appear <who>") + " brings them on"});
    }
    return refused_for(
        {fmt::format("{} is {}", describe_npc(stage.scene(), npcs.front()),
                     describe_activity(stage.live(), npcs.front())),
         fmt::format("{} tells how to bring it on", mark_command("why {}", number(npcs.front())))});
}

Command command_for(const stage::ActionKind& kind) {
    const auto run = [&kind](const Call& call) -> Outcome {
        const routes::Action action = action_in(kind, call.parsed.arguments);
        if (const Verdict objection = kind.objection_to(call.limits.world, action.words)) {
            return refused_for(*objection);
        }
        stage::Effect effect = act(call, action);
        return {reply_to(call.stage, effect), std::move(effect.change).value_or(Change{})};
    };
    return {.syntax = syntax_of(kind),
            .help = kind.typed.help,
            .example = kind.typed.example,
            .run = run};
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
    using Cause = stage::Occasion::Cause;
    const bool is_recorded = !call.in_file() && call.stage.recorder().of(call.caller.id) != nullptr;
    // Before it is done, since it may move what the admin aims at.
    auto step = is_recorded ? as_recorded(call, action) : std::nullopt;
    stage::Effect effect = call.stage.act(action,
                                          {.cause = call.in_file() ? Cause::file : Cause::command,
                                           .admin = naming_of(call).admin,
                                           .giver = call.caller.shown_name()},
                                          call.scene);
    if (step && !effect.refusal && (effect.unable.empty() || !effect.report.lines.empty())) {
        call.stage.recorder().note_step(
            call.caller.id,
            {!std::holds_alternative<std::monostate>(effect.ending), {}, std::move(*step)});
    }
    return effect;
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
        return kind.objection_to(call.limits.world, action_from(kind, value).words);
    };
}

std::string words_of(const routes::Action& action, Quoting quoted) {
    if (action.is_step) {
        return "do " + quoted(step_words(action, quoted_inside_quotes));
    }
    const Takes takes = stage::action_named(action.name).option->syntax.kind;
    Words words = action.words;
    if (takes == Takes::assignment) {
        words.front() = words_of(words.front(), Takes::variable, quoted);
    }
    if (takes == Takes::text || takes == Takes::assignment) {
        words.back() = quoted(words.back());
    }
    return fmt::format("{} {}", action.name, fmt::join(words, " "));
}

Commands acting_commands() {
    Commands commands;
    for (const stage::ActionKind& kind : stage::all_actions()) {
        if (kind.command == stage::ActionKind::Command::generated) {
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

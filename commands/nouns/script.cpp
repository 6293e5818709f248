#include "commands/nouns/script.hpp"

#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/nouns/shared_options.hpp"
#include "commands/nouns/steps.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {

namespace {

using routines::Script;
using routines::Step;

const Options<Step>& step_options() {
    static const Options<Step> options{
        {{"meanwhile", {}, "The next step does not wait for this one"},
         [](Draft<Step>& draft, const Value&, const Call&) {
             draft.record.meanwhile = true;
             return Verdict{};
         }},
        condition_option<Step>()};
    return options;
}

std::string whole_step_words(const Step& step, Quoting quoted) {
    return fmt::format("{}{}{}", step.meanwhile ? "meanwhile " : "",
                       step.condition.empty() ? "" : "if " + quoted(step.condition.text()) + ' ',
                       step_words(step.action, quoted));
}

std::string describe_step(const Step& step) {
    return mark(typed_step(step));
}

/// One without steps is removed.
Outcome with_script(const Call& call, Script script, Reply reply) {
    script.bytes = 0;
    for (const routines::SharedStep& step : script.steps) {
        script.bytes += step.bytes;
    }
    return storing<kinds::Scripts>(
        call.text(0), script.steps.empty() ? std::nullopt : std::optional{std::move(script)},
        std::move(reply));
}

/// A handler that gives `verb` the script that its first argument names, or refuses.
Handler on_script(Outcome (*verb)(const Call&, const Script&)) {
    return [verb](const Call& call) -> Outcome {
        if (const Script* script = routines::find_in(call.scene.town.scripts, call.text(0))) {
            return verb(call, *script);
        }
        return refused_for(
            {fmt::format("There is no script {}", quote(call.text(0))),
             sentences(mark_command("script {} add <action>", call.text(0)) + " makes it",
                       probably_meant(call.text(0), keys_of(call.scene.town.scripts)))});
    };
}

/// Objects unless that argument is the number of a step, or of one of `more` after the last.
Verdict check_step_number(const Call& call, const Script& script, int more = 0,
                          std::size_t argument = 1) {
    const std::int64_t number = call.whole(argument);
    if (number >= 1 && number <= std::ssize(script.steps) + more) {
        return {};
    }
    return Objection{
        fmt::format("Script {} has no step {}", mark(call.text(0)), quote(std::to_string(number))),
        "It has " + count(script.steps.size(), "step")};
}

Outcome put_step(const Call& call, Script script, std::size_t index, bool replaces) {
    if (!replaces && script.steps.size() == routines::most_steps) {
        return refused_for({"A script can have " + count(routines::most_steps, "step"),
                            fmt::format("Go on in another, and {} that", mark("play"))});
    }
    Draft<Step> draft;
    Verdict objection = apply_options(step_options(), draft, call);
    objection = objection ? objection
                          : read_step(call, call.parsed.tail, Holder::script, draft.record.action,
                                      draft.notes);
    const std::string line = objection ? "" : step_line(call.text(0), draft.record);
    objection = objection ? objection : check_line(line);
    if (objection) {
        return refused_for(*objection);
    }
    Reply reply =
        Reply::ok(fmt::format("Script {} step {}: {}", mark(call.text(0)), mark(index + 1),
                              call.in_file() ? "" : describe_step(draft.record)));
    reply.append(std::move(draft.notes));
    const auto place = script.steps.begin() + static_cast<std::ptrdiff_t>(index);
    *(replaces ? place : script.steps.emplace(place)) =
        routines::SharedStep::of(std::move(draft.record), line);
    return with_script(call, std::move(script), std::move(reply));
}

Outcome add_step(const Call& call) {
    const Script& script = routines::record_in(call.scene.town.scripts, call.text(0));
    return put_step(call, script, script.steps.size(), false);
}

template <bool Replaces>
Outcome put_step_at(const Call& call, const Script& script) {
    const Verdict objection = check_step_number(call, script, Replaces ? 0 : 1);
    return objection
               ? refused_for(*objection)
               : put_step(call, script, static_cast<std::size_t>(call.whole(1) - 1), Replaces);
}

Outcome delete_step(const Call& call, const Script& before) {
    if (const Verdict objection = check_step_number(call, before)) {
        return refused_for(*objection);
    }
    Script script = before;
    const auto step = script.steps.begin() + static_cast<std::ptrdiff_t>(call.whole(1) - 1);
    Reply reply = Reply::ok(fmt::format("Deleted step {} of script {}: {}", mark(call.whole(1)),
                                        mark(call.text(0)), describe_step(*step->step)));
    script.steps.erase(step);
    return with_script(call, std::move(script), std::move(reply));
}

Outcome move_step(const Call& call, const Script& before) {
    for (const std::size_t argument : {1U, 2U}) {
        if (const Verdict objection = check_step_number(call, before, 0, argument)) {
            return refused_for(*objection);
        }
    }
    Script script = before;
    const auto from = static_cast<std::ptrdiff_t>(call.whole(1) - 1);
    const routines::SharedStep step = before.steps[static_cast<std::size_t>(from)];
    script.steps.erase(script.steps.begin() + from);
    script.steps.insert(script.steps.begin() + static_cast<std::ptrdiff_t>(call.whole(2) - 1),
                        step);
    return with_script(call, std::move(script),
                       Reply::ok(fmt::format("Script {} step {}: {}", mark(call.text(0)),
                                             mark(call.whole(2)), describe_step(*step.step))));
}

Outcome clear_script(const Call& call, const Script& script) {
    return with_script(call, {},
                       Reply::ok(fmt::format("Cleared script {} and its {}", mark(call.text(0)),
                                             count(script.steps.size(), "step"))));
}

std::string describe_script(const std::string& name, const Script& script) {
    return fmt::format("Script {}: {}{}{}", mark(name), count(script.steps.size(), "step"),
                       script.picks ? ", picks one by chance" : "",
                       script.repeats ? ", repeats" : "");
}

template <bool Script::*Flag>
Outcome switch_flag(const Call& call, const Script& before) {
    Script script = before;
    script.*Flag = is_word(call.argument(1), "on");
    Reply reply = Reply::ok(describe_script(call.text(0), script));
    return with_script(call, std::move(script), std::move(reply));
}

void list_runs(Page& page, const Stage& stage, const std::string& name) {
    for (const stage::Runs::Run& run : stage.runs().all()) {
        if (run.has_ended || run.occasion.script != name) {
            continue;
        }
        page.add([&] {
            const auto& guests = stage.live().audience.guests();
            const routes::Guest* guest =
                run.occasion.player ? routines::find_in(guests, *run.occasion.player) : nullptr;
            const auto* cue = std::get_if<stage::ending::Cue>(&run.awaited);
            return fmt::format(
                "  {}{}, at step {}{}", run.is_held ? "Paused" : "Playing",
                guest != nullptr ? " for " + mark(printable(shown_name(guest->name), 64)) : "",
                mark(std::max<std::size_t>(run.reached, 1)),
                cue != nullptr ? ", waiting for the cue " + mark(cue->name) : "");
        });
    }
}

Outcome show_script(const Call& call, const Script& /*script*/) {
    return first_page(call, [&stage = call.stage, name = call.text(0)](Page& page) {
        const Script& script = routines::record_in(stage.scene().town.scripts, name);
        page.add([&] { return describe_script(name, script); });
        for (std::size_t index = 0; index < script.steps.size(); ++index) {
            page.add([&] {
                return fmt::format("  {}: {}", index + 1, describe_step(*script.steps[index].step));
            });
        }
        list_runs(page, stage, name);
    });
}

Outcome list_scripts(const Call& call) {
    const auto listing = [&stage = call.stage](Page& page) {
        for (const auto& entry : stage.scene().town.scripts) {
            page.add([&] { return describe_script(entry.first, entry.second); });
            list_runs(page, stage, entry.first);
        }
    };
    return first_page(
        call, listing,
        sentences("There are no scripts", mark("/npc script <name> add <action>") + " makes one"));
}

} // namespace

std::string typed_step(const Step& step) {
    return whole_step_words(step, quoted_for_chat);
}

std::string step_line(std::string_view script, const Step& step) {
    return fmt::format("script {} add {}", script, whole_step_words(step, quoted_for_file));
}

std::string lines_of(Entry<kinds::Scripts> entry) {
    const auto& [name, script, scene] = entry;
    std::string text;
    for (const routines::SharedStep& step : script.steps) {
        text += step_line(name, *step.step) + '\n';
    }
    text += script.repeats ? fmt::format("script {} repeat on\n", name) : "";
    return text + (script.picks ? fmt::format("script {} pick on\n", name) : "");
}

Commands script_commands() {
    const ValueSyntax name{Takes::name, "<script>"};
    const ValueSyntax number{Takes::whole, "<n>"};
    const std::vector<OptionSyntax> options = syntax_of(step_options());
    return {
        {.syntax = {{"script", name, "add"}, options, "<action>"},
         .help = "Add a step, as you would type it. The first makes the script",
         .example = "script deal add say guard Going somewhere, {player}?",
         .run = add_step,
         .in_scenes = true,
         .read_last = true},
        {.syntax = {{"script", name, "insert", number}, options, "<action>"},
         .help = "Add a step before the one that has that number",
         .example = "script deal insert 1 meanwhile goto guard player run",
         .run = on_script(put_step_at<false>)},
        {.syntax = {{"script", name, "set", number}, options, "<action>"},
         .help = "Replace a step",
         .example = "script deal set 1 wait 2s-5s",
         .run = on_script(put_step_at<true>)},
        {.syntax = {{"script", name, "move", number, ValueSyntax{Takes::whole, "<position>"}}},
         .help = "Move a step up or down the list",
         .example = "script deal move 2 1",
         .run = on_script(move_step)},
        last_in_scenes({.syntax = {{"script", name, "repeat", on_or_off()}},
                        .help = "With on, it starts again at its end",
                        .example = "script deal repeat off",
                        .run = on_script(switch_flag<&Script::repeats>)}),
        last_in_scenes(
            {.syntax = {{"script", name, "pick", on_or_off()}},
             .help = "With on, it plays one step by chance, never the same twice running",
             .example = "script deal pick on",
             .run = on_script(switch_flag<&Script::picks>)}),
        {.syntax = {{"script"}},
         .help = "List the scripts, and the step that each run has reached",
         .example = "script",
         .run = list_scripts},
        {.syntax = {{"script", name, maybe("show")}},
         .help = "List its steps",
         .example = "script deal show",
         .run = on_script(show_script)},
        {.syntax = {{"script", name, "check"}},
         .help = "Look for what would go wrong in it, and tell how long it takes",
         .example = "script deal check",
         .run = on_script([](const Call& call, const Script&) -> Outcome {
             return check_script(call, call.text(0));
         })},
        {.syntax = {{"script", name, "delete", number}},
         .help = "Delete a step",
         .example = "script deal delete 1",
         .run = on_script(delete_step)},
        {.syntax = {{"script", name, "clear"}},
         .help = "Delete the script",
         .example = "script deal clear",
         .run = on_script(clear_script)},
    };
}

} // namespace troupe::commands

#include "routines/grid/paint.hpp"
#include "commands/checks.hpp"
#include "commands/nouns/routine.hpp"
#include "commands/reply/names.hpp"
#include "commands/several.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routines::Rule;

const Options<Rule>& paint_options() {
    static const Options<Rule> options = [] {
        constexpr auto beyond_the_grid = std::to_array<std::string_view>(
            {"id", "name", "time", "if", "priority", "enabled", "no"});
        Options<Rule> kept = rule_options();
        std::erase_if(kept, [&](const Option<Rule>& option) {
            return std::ranges::count(beyond_the_grid, option.syntax.name) > 0;
        });
        kept.push_back({{"clear", {}, "Leave those times to the fallback"},
                        [](Draft<Rule>&, const Value&, const Call&) { return Verdict{}; }});
        return kept;
    }();
    return options;
}

Verdict check_stroke(const Call& call, NpcNumber npc, const routines::Stroke& stroke,
                     bool names_spot) {
    const Rule& rule = stroke.rule;
    if (!stroke.clears) {
        return check_rule(call, npc, rule, names_spot);
    }
    if (rule != Rule{.profile = rule.profile, .times = rule.times}) {
        return Objection{fmt::format("With {}, nothing is painted", mark("clear")),
                         fmt::format("Give it only {}", list_of({"days", "daypart", "profile"}))};
    }
    return {};
}

Reply report(const Call& call, NpcNumber npc, const routines::Stroke& stroke,
             const routines::Painting& painting) {
    const auto rules =
        std::ranges::count(painting.routine.rules, stroke.rule.profile, &Rule::profile);
    const std::string what = describe_rule(stroke.rule);
    Reply reply = Reply::ok(sentences(
        fmt::format("{} the week of {}{}{}", stroke.clears ? "Cleared" : "Painted",
                    describe_npc(call.scene, npc), what.empty() ? "" : ": ", what),
        fmt::format("That profile now has {}", count(static_cast<std::size_t>(rules), "rule"))));
    if (!painting.ahead.empty()) {
        reply.add(fmt::format("Advanced rules still come first there, when they apply: {}",
                              list_of(painting.ahead)));
    }
    if (!painting.split.empty()) {
        reply.add(fmt::format("Rules of whole days were split, and keep their other hours: {}",
                              list_of(painting.split)));
    }
    return reply;
}

Outcome paint(const Call& call, NpcNumber npc) {
    const routines::Routine& routine = routine_of(call, npc);
    Draft<Rule> draft{{.profile = routine.profile_for("")}};
    Verdict objection = apply_options(paint_options(), draft, call);
    const routines::Stroke stroke{draft.record, draft.gave("clear")};
    objection = objection ? objection : check_stroke(call, npc, stroke, draft.gave("spot"));
    if (objection) {
        return refused_for(*objection);
    }
    routines::Painting painting = routines::paint(routine, stroke, call.stage.scheduler().facts());
    for (const Rule& rule : painting.routine.rules) {
        if (const Verdict too_long = check_line(rule_line(npc, rule))) {
            return refused_for(*too_long);
        }
    }
    if (!stroke.clears) {
        painting.routine.mention_profile(stroke.rule.profile);
    }
    Reply reply = report(call, npc, stroke, painting);
    reply.append(std::move(draft.notes));
    return with_routine(npc, std::move(painting.routine), std::move(reply));
}

} // namespace

Command paint_command() {
    return {.syntax = {{"rule", who_argument(), "paint"}, syntax_of(paint_options())},
            .help = "Put it there at those times, in place of wherever else it was, with as few "
                    "rules as that takes",
            .example = "rule guard paint days mon-fri daypart morning place inn",
            .run = on_each(paint, "Painted the week of")};
}

} // namespace troupe::commands

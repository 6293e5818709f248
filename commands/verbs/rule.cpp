#include "commands/verbs/references.hpp"
#include "commands/verbs/routine_edits.hpp"
#include "commands/verbs/town_options.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/routine_listings.hpp"
#include "commands/writing/town_text.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routines::Routine;
using routines::Rule;

Verdict check_id(const Call& call, NpcNumber npc, const Rule& rule, const Rule& before) {
    if (rule.id != before.id && routine_of(call, npc).rule_named(rule.id) != nullptr) {
        return Objection{fmt::format("NPC {} already has a rule {}", mark(npc), quote(rule.id)),
                         "Choose another id, or edit that one"};
    }
    return {};
}

/// Applies the call's options to `before`, which is new unless it has an id.
Outcome store(const Call& call, NpcNumber npc, const Rule& before) {
    Routine routine = routine_of(call, npc);
    RuleDraft draft{before};
    Rule& rule = draft.record;
    const bool is_new = before.id.empty();
    // Where it stood in another place means nothing in this one.
    if (names_option(rule_options(), call, "place") && !before.destination.place.empty()) {
        RuleDraft trial{before};
        apply_options(rule_options(), trial, call);
        if (trial.record.destination.place != before.destination.place) {
            rule.destination.spot.clear();
            rule.destination.look.position.reset();
        }
    }
    Verdict objection = apply_options(rule_options(), draft, call);
    rule.id = rule.id.empty() ? routine.free_rule_id() : rule.id;
    objection = objection ? objection : check_id(call, npc, rule, before);
    objection = objection ? objection
                          : check_rule(call, npc, rule, names_option(rule_options(), call, "spot"));
    if (objection) {
        return refused_for(*objection);
    }
    mention_profile(routine, rule.profile);
    (is_new ? routine.rules.emplace_back()
            : *std::ranges::find(routine.rules, before.id, &Rule::id)) = rule;

    Reply reply;
    if (!call.in_file()) {
        reply.add(fmt::format("{} rule {} of {}: {}", is_new ? "Added" : "Changed", mark(rule.id),
                              describe_npc(call.scene, npc), describe_rule(rule)));
        std::ranges::move(flags_of(call.stage, routine, rule.id), std::back_inserter(reply.lines));
    }
    reply.append(std::move(draft.notes));
    return with_routine(npc, std::move(routine), std::move(reply));
}

Outcome add(const Call& call, NpcNumber npc) {
    return store(call, npc, {.profile = routine_of(call, npc).default_profile});
}

/// For a verb whose second argument is the id of one of the NPC's rules.
template <Outcome (*Verb)(const Call&, NpcNumber, const Rule&)>
Outcome on_rule(const Call& call, NpcNumber npc) {
    const Routine& routine = routine_of(call, npc);
    if (const Rule* rule = routine.rule_named(call.text(1))) {
        return Verb(call, npc, *rule);
    }
    Words ids;
    std::ranges::transform(routine.rules, std::back_inserter(ids), &Rule::id);
    return refused_for({fmt::format("NPC {} has no rule {}", mark(npc), quote(call.text(1))),
                        ids.empty() ? "" : "It has " + list_of(ids)});
}

Outcome edit(const Call& call, NpcNumber npc, const Rule& rule) {
    if (call.parsed.options.empty() && !call.parsed.error) {
        return refused_for(
            {"Say what to change about the rule", mark("/npc help rule") + " lists the options"});
    }
    return store(call, npc, rule);
}

Routine without(const Routine& whole, const Rule& rule) {
    Routine routine = whole;
    routine.rules.erase(routine.rules.begin() + (&rule - whole.rules.data()));
    return routine;
}

Outcome move(const Call& call, NpcNumber npc, const Rule& rule) {
    Routine routine = without(routine_of(call, npc), rule);
    const std::int64_t position = call.whole(2);
    if (position < 1 || position > std::ssize(routine.rules) + 1) {
        return refused_for(
            {fmt::format("There is no position {}", quote(std::to_string(position))),
             fmt::format("They go from {} to {}", mark(1), mark(routine.rules.size() + 1))});
    }
    routine.rules.insert(routine.rules.begin() + static_cast<std::ptrdiff_t>(position - 1), rule);
    return with_routine(
        npc, std::move(routine),
        Reply::ok(fmt::format("Moved {} to position {}", name_rule(rule), mark(position))));
}

Outcome erase(const Call& call, NpcNumber npc, const Rule& rule) {
    return with_routine(
        npc, without(routine_of(call, npc), rule),
        Reply::ok(fmt::format("Deleted rule {}: {}", mark(rule.id), describe_rule(rule))));
}

Outcome list(const Call& call, NpcNumber npc) {
    return list_rules(call.stage, npc);
}

} // namespace

Commands rule_commands() {
    const ValueSyntax id{Kind::word, "<id>"};
    return {
        last_in_scenes({.syntax = {{"rule", npc_argument(), "add"}, syntax_of(rule_options())},
                        .help = "Add a rule that says where an NPC is when, and what it does there",
                        .example = "rule guard add time 18-7 place inn emote sit",
                        .run = on_npc(add)}),
        last_in_scenes({.syntax = {{"rule", npc_argument(), "edit", id}, syntax_of(rule_options())},
                        .help = "Change only what you name about a rule",
                        .example = "rule guard edit r1 days mon-fri no emote",
                        .run = on_npc(on_rule<edit>)}),
        last_in_scenes({.syntax = {{"rule", npc_argument(), "move", id,
                                    ValueSyntax{Kind::whole, "<position>"}}},
                        .help = "Move a rule up or down the list",
                        .example = "rule guard move r1 1",
                        .run = on_npc(on_rule<move>)}),
        paint_command(),
        {.syntax = {{"rule", npc_argument(), "delete", id}},
         .help = "Delete a rule",
         .example = "rule guard delete r1",
         .run = on_npc(on_rule<erase>)},
        {.syntax = {{"rule", npc_argument(), maybe("show")}},
         .help = "List its rules, and flag conflicts and those that can never win",
         .example = "rule guard",
         .run = on_npc(list)},
    };
}

} // namespace troupe::commands

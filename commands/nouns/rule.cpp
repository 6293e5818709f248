#include "commands/nouns/nouns.hpp"
#include "commands/nouns/routine.hpp"
#include "commands/reply/names.hpp"
#include "commands/reply/times.hpp"
#include "commands/several.hpp"
#include "routines/review.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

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
Outcome store_rule(const Call& call, NpcNumber npc, const Rule& before) {
    Routine routine = routine_of(call, npc);
    Draft<Rule> draft{before};
    Rule& rule = draft.record;
    const bool is_new = before.id.empty();
    // Where it stood in another place means nothing in this one.
    if (!before.destination.place.empty()) {
        Draft<Rule> trial{before};
        apply_options(rule_options(), trial, call);
        if (trial.gave("place") && trial.record.destination.place != before.destination.place) {
            rule.destination.spot.clear();
            rule.destination.look.position.reset();
        }
    }
    Verdict objection = apply_options(rule_options(), draft, call);
    rule.id = rule.id.empty() ? routine.free_rule_id() : rule.id;
    objection = objection ? objection : check_id(call, npc, rule, before);
    objection = objection ? objection : check_rule(call, npc, rule, draft.gave("spot"));
    if (objection) {
        return refused_for(*objection);
    }
    routine.mention_profile(rule.profile);
    (is_new ? routine.rules.emplace_back()
            : *std::ranges::find(routine.rules, before.id, &Rule::id)) = rule;

    Reply reply;
    if (!call.in_file()) {
        reply.add(fmt::format("{} rule {} of {}: {}", is_new ? "Added" : "Changed", mark(rule.id),
                              describe_npc(call.scene, npc), describe_rule(rule)));
        std::ranges::move(flags_of(call.stage.scheduler().facts(), routine, rule.id),
                          std::back_inserter(reply.lines));
    }
    reply.append(std::move(draft.notes));
    return with_routine(npc, std::move(routine), std::move(reply));
}

Outcome add_rule(const Call& call, NpcNumber npc) {
    return store_rule(call, npc, {.profile = routine_of(call, npc).default_profile});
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

Outcome edit_rule(const Call& call, NpcNumber npc, const Rule& rule) {
    if (call.is_bare()) {
        return refused_for(
            {"Say what to change about the rule", mark("/npc help rule") + " lists the options"});
    }
    return store_rule(call, npc, rule);
}

Routine without(const Routine& whole, const Rule& rule) {
    Routine routine = whole;
    routine.rules.erase(routine.rules.begin() + (&rule - whole.rules.data()));
    return routine;
}

Outcome move_rule(const Call& call, NpcNumber npc, const Rule& rule) {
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

Outcome delete_rule(const Call& call, NpcNumber npc, const Rule& rule) {
    return with_routine(
        npc, without(routine_of(call, npc), rule),
        Reply::ok(fmt::format("Deleted rule {}: {}", mark(rule.id), describe_rule(rule))));
}

std::string where_to(const Rule& rule) {
    const std::string& place = rule.destination.place;
    return rule.absent ? "away" : place.empty() ? "to no place" : "to " + mark(place);
}

std::string describe(const routines::Finding& finding) {
    using routines::Finding;
    const auto& [kind, rule, other, time] = finding;
    if (kind == Finding::Kind::never_applies) {
        return fmt::format("Rule {} can never win: its times and its condition are never met",
                           mark(rule->id));
    }
    if (kind == Finding::Kind::overshadowed) {
        return fmt::format(
            "Rule {} can never win: whenever it applies, another comes first, such as {}",
            mark(rule->id), mark(other->id));
    }
    return sentences(fmt::format("Rules {} and {} conflict: at the same priority, one sends it {} "
                                 "and the other {}, as on {} at {}",
                                 mark(other->id), mark(rule->id), where_to(*other), where_to(*rule),
                                 routines::weekday_names.at(routines::weekday_of(time)),
                                 minute_of(time)),
                     fmt::format("{} wins, as the earlier", mark(other->id)));
}

Outcome list_rules(const Call& call, NpcNumber npc) {
    const Routine& routine = routine_of(call, npc);
    const std::string who = describe_npc(call.scene, npc);
    if (routine.rules.empty()) {
        return Reply::ok(
            sentences(who + " has no rules",
                      mark_command("rule {} add place <key>", number(npc)) + " makes one"));
    }
    const routines::Choice choice = *call.stage.scheduler().choice_of(npc);
    Reply reply = Reply::ok(fmt::format("{} has {}, and its profile is {}", who,
                                        count(routine.rules.size(), "rule"), mark(choice.profile)));
    for (const Rule& rule : routine.rules) {
        const bool now = &rule == choice.rule && choice.move == nullptr;
        reply.add(fmt::format("  {} {}{}: {}", reply.lines.size(), mark(rule.id),
                              now ? " (now)" : "", describe_rule(rule)));
    }
    std::ranges::move(flags_of(call.stage.scheduler().facts(), routine),
                      std::back_inserter(reply.lines));
    return reply;
}

} // namespace

std::vector<std::string> flags_of(const routines::Facts& facts, const Routine& routine,
                                  std::string_view only) {
    std::vector<std::string> lines;
    std::ranges::transform(review(routine, facts, only), std::back_inserter(lines),
                           [](const routines::Finding& finding) { return describe(finding); });
    return lines;
}

Commands rule_commands() {
    const ValueSyntax id{Takes::word, "<id>"};
    return {
        last_in_scenes({.syntax = {{"rule", who_argument(), "add"}, syntax_of(rule_options())},
                        .help = "Add a rule that says where an NPC is when, and what it does there",
                        .example = "rule guard add time 18-7 place inn emote sit",
                        .run = on_each(add_rule, "Added the rule to")}),
        last_in_scenes({.syntax = {{"rule", who_argument(), "edit", id}, syntax_of(rule_options())},
                        .help = "Change only what you name about a rule",
                        .example = "rule guard edit r1 days mon-fri no emote",
                        .run = on_each(on_rule<edit_rule>, "Changed the rule of")}),
        last_in_scenes({.syntax = {{"rule", who_argument(), "move", id,
                                    ValueSyntax{Takes::whole, "<position>"}}},
                        .help = "Move a rule up or down the list",
                        .example = "rule guard move r1 1",
                        .run = on_each(on_rule<move_rule>, "Moved the rule of")}),
        paint_command(),
        {.syntax = {{"rule", who_argument(), "delete", id}},
         .help = "Delete a rule",
         .example = "rule guard delete r1",
         .run = on_each(on_rule<delete_rule>, "Deleted the rule of")},
        {.syntax = {{"rule", who_argument(), maybe("show")}},
         .help = "List its rules, and flag conflicts and those that can never win",
         .example = "rule guard",
         .run = show_each(list_rules)},
    };
}

} // namespace troupe::commands

#include "commands/writing/routine_listings.hpp"

#include "commands/verbs/town_options.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/times.hpp"
#include "commands/writing/town_text.hpp"
#include "routines/review.hpp"

namespace troupe::commands {
namespace {

using namespace routines;
using routes::NpcNumber;

std::string where_to(const Rule& rule) {
    const std::string& place = rule.destination.place;
    return rule.absent ? "away" : place.empty() ? "to no place" : "to " + mark(place);
}

std::string describe(const Finding& finding) {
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
                                 weekday_names.at(weekday_of(time)), minute_of(time)),
                     fmt::format("{} wins, as the earlier", mark(other->id)));
}

std::string describe_profile(const Routine& routine, const std::string& profile,
                             std::string_view active) {
    const auto rules = std::ranges::count(routine.rules, profile, &Rule::profile);
    return fmt::format("Profile {}{}{}: {}, fallback {}", mark(profile),
                       profile == routine.default_profile ? ", the default" : "",
                       profile == active ? ", active" : "",
                       count(static_cast<std::size_t>(rules), "rule"),
                       mark(words_of(routine.fallback_of(profile))));
}

} // namespace

std::string name_rule(const Rule& rule) {
    return fmt::format("rule {}{}", mark(rule.id),
                       rule.name.empty() ? "" : fmt::format(" (\"{}\")", mark(rule.name)));
}

std::string describe_rule(const Rule& rule) {
    WrittenOptions options = options_of(rule_options(), rule);
    std::erase_if(options, [](const WrittenOption& option) { return option.syntax->name == "id"; });
    return write_for_reply(options);
}

std::string describe_move(const Scene& scene, NpcNumber npc, const QuestMove& move) {
    return fmt::format("at step {}, {}: {}", mark(move.step), describe_npc(scene, npc),
                       write_for_reply(options_of(move_options(), move)));
}

std::vector<std::string> flags_of(const Stage& stage, const Routine& routine,
                                  std::string_view only) {
    std::vector<std::string> lines;
    for (const Finding& finding : review(routine, stage.scheduler().facts())) {
        if (only.empty() || finding.rule->id == only ||
            (finding.other != nullptr && finding.other->id == only)) {
            lines.push_back(describe(finding));
        }
    }
    return lines;
}

Reply list_rules(const Stage& stage, NpcNumber npc) {
    const Routine& routine = record_in(stage.scene().town.routines, npc);
    const std::string who = describe_npc(stage.scene(), npc);
    if (routine.rules.empty()) {
        const std::string add = fmt::format("/npc rule {} add place <key>", routes::number(npc));
        return Reply::ok(sentences(who + " has no rules", mark(add) + " makes one"));
    }
    const Choice choice = *stage.scheduler().choice_of(npc);
    Reply reply = Reply::ok(fmt::format("{} has {}, and its profile is {}", who,
                                        count(routine.rules.size(), "rule"), mark(choice.profile)));
    for (const Rule& rule : routine.rules) {
        const bool now = &rule == choice.rule && choice.move == nullptr;
        reply.add(fmt::format("  {} {}{}: {}", reply.lines.size(), mark(rule.id),
                              now ? " (now)" : "", describe_rule(rule)));
    }
    std::ranges::move(flags_of(stage, routine), std::back_inserter(reply.lines));
    return reply;
}

Reply list_profiles(const Stage& stage, NpcNumber npc) {
    const Routine& routine = record_in(stage.scene().town.routines, npc);
    const auto choice = stage.scheduler().choice_of(npc);
    Reply reply = Reply::ok(fmt::format("{} has {}", describe_npc(stage.scene(), npc),
                                        count(routine.profiles.size(), "profile")));
    for (const std::string& profile : routine.profiles) {
        reply.add("  " + describe_profile(routine, profile, choice->profile));
    }
    if (routine.profiles.empty()) {
        reply.add(fmt::format("Its fallback is {}", mark(words_of(routine.fallback_of("")))));
    }
    return reply;
}

} // namespace troupe::commands

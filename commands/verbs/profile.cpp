
#include "commands/verbs/checks.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/routine_edits.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/routine_listings.hpp"
#include "commands/writing/town_text.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routines::Fallback;
using routines::Routine;
using routines::Rule;

Outcome switch_to(const Call& call, NpcNumber npc) {
    return set_mode(call.scene, npc, call.parsed.arguments.size() > 1 ? call.text(1) : "");
}

/// For a verb whose second argument is one of the NPC's profiles.
template <Outcome (*Verb)(const Call&, NpcNumber, Routine, const std::string&)>
Outcome on_profile(const Call& call, NpcNumber npc) {
    const Routine& routine = routine_of(call, npc);
    if (routine.has_profile(call.text(1))) {
        return Verb(call, npc, routine, call.text(1));
    }
    return refused_for({fmt::format("NPC {} has no profile {}", mark(npc), quote(call.text(1))),
                        routine.profiles.empty() ? "" : "It has " + list_of(routine.profiles)});
}

Outcome add(const Call& call, NpcNumber npc) {
    Routine routine = routine_of(call, npc);
    mention_profile(routine, call.text(1));
    return with_routine(npc, std::move(routine),
                        Reply::ok(fmt::format("{} has the profile {}",
                                              describe_npc(call.scene, npc), mark(call.text(1)))));
}

Outcome make_default(const Call& call, NpcNumber npc, Routine routine, const std::string& profile) {
    // A fallback that was given to no profile in particular goes with the default.
    if (!routine.has_profile(routine.default_profile)) {
        if (auto loose = routine.fallbacks.extract(routine.default_profile)) {
            routine.fallbacks.try_emplace(profile, loose.mapped());
        }
    }
    routine.default_profile = profile;
    return with_routine(npc, std::move(routine),
                        Reply::ok(fmt::format("The default profile of {} is now {}",
                                              describe_npc(call.scene, npc), mark(profile))));
}

Outcome copy(const Call& call, NpcNumber npc, Routine routine, const std::string& from) {
    const std::string& to = call.text(2);
    if (routine.has_profile(to)) {
        return refused_for({fmt::format("NPC {} already has a profile {}", mark(npc), quote(to)),
                            "Delete that one first, or choose another word"});
    }
    routine.profiles.push_back(to);
    Words ids;
    for (Rule rule : routine_of(call, npc).rules) {
        if (rule.profile == from) {
            rule.profile = to;
            rule.id = ids.emplace_back(routine.free_rule_id());
            if (const Verdict objection = check_line(rule_line(npc, rule))) {
                return refused_for(*objection);
            }
            routine.rules.push_back(std::move(rule));
        }
    }
    if (routine.fallbacks.contains(from)) {
        routine.fallbacks[to] = routine.fallbacks.at(from);
    }
    return with_routine(
        npc, std::move(routine),
        Reply::ok(sentences(fmt::format("Copied the profile {} to {}", mark(from), mark(to)),
                            ids.empty() ? "" : "Its rules are " + list_of(ids))));
}

Outcome erase(const Call& /*call*/, NpcNumber npc, Routine routine, const std::string& profile) {
    const std::size_t rules =
        std::erase_if(routine.rules, [&](const Rule& rule) { return rule.profile == profile; });
    std::erase(routine.profiles, profile);
    routine.fallbacks.erase(profile);
    if (routine.default_profile == profile) {
        routine.default_profile = Routine{}.default_profile;
    }
    return with_routine(npc, std::move(routine),
                        Reply::ok(fmt::format("Deleted the profile {} and its {}", mark(profile),
                                              count(rules, "rule"))));
}

Outcome list(const Call& call, NpcNumber npc) {
    return list_profiles(call.stage, npc);
}

struct FallbackDraft : DraftOf<Fallback> {
    std::string profile;
};

Verdict set_place(FallbackDraft& draft, const Value& value, const Call& call) {
    return check_place(call, draft.record.place = std::get<std::string>(value));
}

/// All but `base` take only the first.
const Options<FallbackDraft>& fallback_options() {
    static const Options<FallbackDraft> options{
        {{"profile",
          {Kind::word, "<p>"},
          "For this profile. One without a fallback takes the default profile's"},
         [](FallbackDraft& draft, const Value& value, const Call&) -> Verdict {
             draft.profile = std::get<std::string>(value);
             return {};
         }},
        {{"via", place_argument(), "Go there first"}, set_place}};
    return options;
}

template <Fallback::Kind FallbackKind>
Outcome set_fallback(const Call& call, NpcNumber npc) {
    FallbackDraft draft{{{FallbackKind}}};
    Verdict objection = FallbackKind == Fallback::Kind::place
                            ? set_place(draft, call.argument(1), call)
                            : Verdict{};
    objection = objection ? objection : apply_options(fallback_options(), draft, call);
    if (objection) {
        return refused_for(*objection);
    }
    Routine routine = routine_of(call, npc);
    if (!draft.profile.empty()) {
        mention_profile(routine, draft.profile);
    }
    routine.fallbacks[draft.profile.empty() ? routine.default_profile : draft.profile] =
        draft.record;
    return with_routine(
        npc, std::move(routine),
        Reply::ok(fmt::format("The fallback of {}{} is now {}", describe_npc(call.scene, npc),
                              draft.profile.empty() ? "" : " in the profile " + mark(draft.profile),
                              mark(words_of(draft.record)))));
}

Commands fallback_commands() {
    using Then = Fallback::Kind;
    const std::vector<OptionSyntax> profile{fallback_options().front().syntax};
    return {
        last_in_scenes(
            {.syntax = {{"fallback", npc_argument(), "base"}, syntax_of(fallback_options())},
             .help = "When no rule applies, go back to its own route, leader, wandering or mark",
             .example = "fallback guard base via inn",
             .run = on_npc(set_fallback<Then::base>)}),
        last_in_scenes(
            {.syntax = {{"fallback", npc_argument(), "place", place_argument()}, profile},
             .help = "When no rule applies, stand there",
             .example = "fallback guard place inn",
             .run = on_npc(set_fallback<Then::place>)}),
        last_in_scenes({.syntax = {{"fallback", npc_argument(), "hold"}, profile},
                        .help = "When no rule applies, carry on the last one",
                        .example = "fallback guard hold",
                        .run = on_npc(set_fallback<Then::hold>)}),
        last_in_scenes({.syntax = {{"fallback", npc_argument(), "absent"}, profile},
                        .help = "When no rule applies, be absent",
                        .example = "fallback guard absent profile fired",
                        .run = on_npc(set_fallback<Then::absent>)}),
        last_in_scenes({.syntax = {{"fallback", npc_argument(), "life"}, profile},
                        .help = "When no rule applies, go where its Lua habits say",
                        .example = "fallback guard life",
                        .run = on_npc(set_fallback<Then::life>)}),
    };
}

} // namespace

Commands profile_commands() {
    const ValueSyntax name{Kind::word, "<p>"};
    Commands commands{
        last_in_scenes(
            {.syntax = {{"routine", npc_argument(),
                         optionally({.kind = Kind::text, .label = "<profile>", .least = 0})}},
             .help = "Switch an NPC to a profile, or without one back to its default",
             .example = "routine guard fired",
             .run = on_npc(switch_to)}),
        {.syntax = {{"profile", npc_argument(), maybe("show")}},
         .help = "List its profiles, with their fallbacks",
         .example = "profile guard",
         .run = on_npc(list)},
        last_in_scenes({.syntax = {{"profile", npc_argument(), "add", name}},
                        .help = "Make an empty profile. Naming one in a rule makes it too",
                        .example = "profile guard add holiday",
                        .run = on_npc(add)}),
        last_in_scenes({.syntax = {{"profile", npc_argument(), "default", name}},
                        .help = "Choose the profile that it has unless it is switched",
                        .example = "profile guard default fired",
                        .run = on_npc(on_profile<make_default>)}),
        last_in_scenes(
            {.syntax = {{"profile", npc_argument(), "copy", name, ValueSyntax{Kind::word, "<to>"}}},
             .help = "Make a profile with another's rules and fallback",
             .example = "profile guard copy fired rehired",
             .run = on_npc(on_profile<copy>)}),
        {.syntax = {{"profile", npc_argument(), "delete", name}},
         .help = "Delete a profile and its rules",
         .example = "profile guard delete fired",
         .run = on_npc(on_profile<erase>)},
    };
    std::ranges::move(fallback_commands(), std::back_inserter(commands));
    return commands;
}

} // namespace troupe::commands


#include "base/text.hpp"
#include "commands/checks.hpp"
#include "commands/field.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/routine.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/reply/names.hpp"
#include "commands/several.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routines::Fallback;
using routines::Routine;
using routines::Rule;

Outcome switch_to(const Call& call, NpcNumber npc) {
    const std::string mode = call.parsed.arguments.size() > 1 ? call.text(1) : "";
    return {describe_switch(call.scene, npc, mode),
            *act(call, {"routine", {mode}, {std::to_string(number(npc))}}).change};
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

Outcome add_profile(const Call& call, NpcNumber npc) {
    Routine routine = routine_of(call, npc);
    routine.mention_profile(call.text(1));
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

Outcome copy_profile(const Call& call, NpcNumber npc, Routine routine, const std::string& from) {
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

Outcome delete_profile(const Call& /*call*/, NpcNumber npc, Routine routine,
                       const std::string& profile) {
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

std::string describe_profile(const Routine& routine, const std::string& profile,
                             std::string_view active) {
    const auto rules = std::ranges::count(routine.rules, profile, &Rule::profile);
    return fmt::format("Profile {}{}{}: {}, fallback {}", mark(profile),
                       profile == routine.default_profile ? ", the default" : "",
                       profile == active ? ", active" : "",
                       count(static_cast<std::size_t>(rules), "rule"),
                       mark(words_of(routine.fallback_of(profile))));
}

Outcome list_profiles(const Call& call, NpcNumber npc) {
    const Routine& routine = routine_of(call, npc);
    const auto choice = call.stage.scheduler().choice_of(npc);
    Reply reply = Reply::ok(fmt::format("{} has {}", describe_npc(call.scene, npc),
                                        count(routine.profiles.size(), "profile")));
    for (const std::string& profile : routine.profiles) {
        reply.add("  " + describe_profile(routine, profile, choice->profile));
    }
    if (routine.profiles.empty()) {
        reply.add(fmt::format("Its fallback is {}", mark(words_of(routine.fallback_of("")))));
    }
    return reply;
}

struct FallbackForm : Fallback {
    std::string profile;
};

/// All but `base` take only the first.
const Options<FallbackForm>& fallback_options() {
    static const Options<FallbackForm> options{
        Field<FallbackForm, &FallbackForm::profile>{
            "profile",
            {Takes::word, "<p>"},
            "For this profile. One without a fallback takes the default profile's"},
        Field<FallbackForm, &Fallback::place>{"via", place_argument(), "Go there first"}.checked_by(
            check_place)};
    return options;
}

template <Fallback::Kind FallbackKind>
Outcome set_fallback(const Call& call, NpcNumber npc) {
    Draft<FallbackForm> draft{{{FallbackKind}}};
    Verdict objection = FallbackKind == Fallback::Kind::place
                            ? check_place(call, draft.record.place = call.text(1))
                            : Verdict{};
    objection = objection ? objection : apply_options(fallback_options(), draft, call);
    if (objection) {
        return refused_for(*objection);
    }
    Routine routine = routine_of(call, npc);
    if (!draft.record.profile.empty()) {
        routine.mention_profile(draft.record.profile);
    }
    routine
        .fallbacks[draft.record.profile.empty() ? routine.default_profile : draft.record.profile] =
        draft.record;
    return with_routine(
        npc, std::move(routine),
        Reply::ok(fmt::format(
            "The fallback of {}{} is now {}", describe_npc(call.scene, npc),
            draft.record.profile.empty() ? "" : " in the profile " + mark(draft.record.profile),
            mark(words_of(draft.record)))));
}

Commands fallback_commands() {
    using Then = Fallback::Kind;
    const std::vector<OptionSyntax> profile{fallback_options().front().syntax};
    return {
        last_in_scenes(
            {.syntax = {{"fallback", who_argument(), "base"}, syntax_of(fallback_options())},
             .help = "When no rule applies, go back to its own route, leader, wandering or mark",
             .example = "fallback guard base via inn",
             .run = on_each(set_fallback<Then::base>, "Set the fallback of")}),
        last_in_scenes(
            {.syntax = {{"fallback", who_argument(), "place", place_argument()}, profile},
             .help = "When no rule applies, stand there",
             .example = "fallback guard place inn",
             .run = on_each(set_fallback<Then::place>, "Set the fallback of")}),
        last_in_scenes({.syntax = {{"fallback", who_argument(), "hold"}, profile},
                        .help = "When no rule applies, carry on the last one",
                        .example = "fallback guard hold",
                        .run = on_each(set_fallback<Then::hold>, "Set the fallback of")}),
        last_in_scenes({.syntax = {{"fallback", who_argument(), "absent"}, profile},
                        .help = "When no rule applies, be absent",
                        .example = "fallback guard absent profile fired",
                        .run = on_each(set_fallback<Then::absent>, "Set the fallback of")}),
        last_in_scenes({.syntax = {{"fallback", who_argument(), "life"}, profile},
                        .help = "When no rule applies, go where its Lua habits say",
                        .example = "fallback guard life",
                        .run = on_each(set_fallback<Then::life>, "Set the fallback of")}),
    };
}

} // namespace

Reply describe_switch(const Scene& scene, NpcNumber npc, const std::string& mode) {
    const Routine& routine = routines::record_in(scene.town.routines, npc);
    const std::string name = lower_case(mode);
    const std::string result = fmt::format("{} now has the profile {}", describe_npc(scene, npc),
                                           mark(routine.profile_for(name)));
    return Reply::ok(name.empty() || routine.has_profile(name)
                         ? result
                         : sentences(fmt::format("It has no profile {} yet", quote(mode)), result));
}

std::string lines_of(Entry<kinds::Modes> entry) {
    return fmt::format("routine {} {}\n", lasting_name(entry.scene.cast, entry.key),
                       quoted_for_file(entry.record));
}

Commands profile_commands() {
    const ValueSyntax name{Takes::word, "<p>"};
    const Commands commands{
        last_in_scenes(
            {.syntax = {{"routine", who_argument(),
                         optionally({.kind = Takes::text, .label = "<profile>", .least = 0})}},
             .help = "Switch an NPC to a profile, or without one back to its default",
             .example = "routine guard fired",
             .run = on_each(switch_to, "Switched the profile of")}),
        {.syntax = {{"profile", who_argument(), maybe("show")}},
         .help = "List its profiles, with their fallbacks",
         .example = "profile guard",
         .run = show_each(list_profiles)},
        last_in_scenes({.syntax = {{"profile", who_argument(), "add", name}},
                        .help = "Make an empty profile. Naming one in a rule makes it too",
                        .example = "profile guard add holiday",
                        .run = on_each(add_profile, "Gave the profile to")}),
        last_in_scenes({.syntax = {{"profile", who_argument(), "default", name}},
                        .help = "Choose the profile that it has unless it is switched",
                        .example = "profile guard default fired",
                        .run = on_each(on_profile<make_default>, "Set the default profile of")}),
        last_in_scenes({.syntax = {{"profile", who_argument(), "copy", name,
                                    ValueSyntax{Takes::word, "<to>"}}},
                        .help = "Make a profile with another's rules and fallback",
                        .example = "profile guard copy fired rehired",
                        .run = on_each(on_profile<copy_profile>, "Copied the profile of")}),
        {.syntax = {{"profile", who_argument(), "delete", name}},
         .help = "Delete a profile and its rules",
         .example = "profile guard delete fired",
         .run = on_each(on_profile<delete_profile>, "Deleted the profile of")},
    };
    return joined({commands, fallback_commands()});
}

} // namespace troupe::commands

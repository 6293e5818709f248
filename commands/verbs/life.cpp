#include "commands/writing/life.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"

namespace troupe::commands {
namespace {

using routines::Household;
using Draft = DraftOf<Household>;

template <std::string Household::*Member>
Option<Draft> given(std::string_view name, std::string_view help) {
    return {{name, place_argument(), help}, [](Draft& draft, const Value& value, const Call& call) {
                return check_place(call, draft.record.*Member = std::get<std::string>(value));
            }};
}

const Options<Draft>& household_options() {
    static const Options<Draft> options{
        given<&Household::home>("home", "The home that the story has given it"),
        given<&Household::job>("job", "The job that the story has given it")};
    return options;
}

Outcome life(const Call& call, routes::NpcNumber npc) {
    Draft draft{routines::record_in(call.scene.story.households, npc)};
    if (const Verdict objection = apply_options(household_options(), draft, call)) {
        return refused_for(*objection);
    }
    const std::string who = describe_npc(call.scene, npc);
    if (call.parsed.options.empty()) {
        const auto* person = routines::find_in(call.scene.town.people, npc);
        return Reply::ok(
            sentences(fmt::format("{}: {}", who, describe_household(call.scene, npc)),
                      person != nullptr ? "Admins have set " + describe_person(*person) : ""));
    }
    Outcome outcome = Reply::ok(fmt::format("The story now gives that to {}", who));
    outcome.change.households.push_back({npc, std::move(draft.record)});
    return outcome;
}

} // namespace

Commands life_commands() {
    return {last_in_scenes(
        {.syntax = {{"life", npc_argument()}, syntax_of(household_options())},
         .help = "Show an NPC's home, job and stats. Scenes use its options for what was given out",
         .example = "life guard",
         .run = on_npc(life)})};
}

} // namespace troupe::commands

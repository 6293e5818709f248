#include "commands/stage/flaws.hpp"
#include "commands/stage/town_parts.hpp"
#include "commands/verbs/checks.hpp"
#include "commands/verbs/npc_options.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/symbols.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/life.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/why.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;

/// Sines and cosines would otherwise fill scene files with digits.
double rounded(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

/// Where a new NPC stands to face the caller.
Placement ahead_of(const Placement& caller, const routes::World& world) {
    constexpr double distance = 64;
    const Vector from = caller.position;
    const Vector step = heading(caller.yaw) * distance;
    const Vector to = from + step * world.free_fraction(from, from + step);
    return {{rounded(to.x), rounded(to.y), from.z + 0.0}, rounded(normal_yaw(caller.yaw + 180))};
}

Verdict place_ahead(NpcDraft& draft, const Call& call) {
    if (Verdict objection = check_caller_placement(call)) {
        return objection;
    }
    const Placement ahead = ahead_of(*call.caller.placement, call.stage.world());
    draft.record.mark = {ahead.position, draft.intent.turned ? draft.record.mark.yaw : ahead.yaw};
    note_camera(call, draft.notes);
    return check_position(ahead.position);
}

/// The draft's change, and `reply` followed by what there is to say of it.
Outcome conclude(const Call& call, Reply reply, std::string_view verb, NpcDraft draft) {
    Outcome outcome = std::move(reply);
    if (!call.in_file()) {
        outcome.reply.add(fmt::format("{} NPC {}: {}", verb, mark(*draft.number),
                                      write_for_reply(options_of(npc_options(), draft.record))));
        if (draft.person != routines::Person{}) {
            outcome.reply.add("For its habits: " + describe_person(draft.person));
        }
        if (!draft.record.enter.empty()) {
            draft.notes.add(
                fmt::format("It enters on {}", mark("/npc signal " + draft.record.enter)));
        }
    }
    outcome.reply.append(std::move(draft.notes));
    if (!draft.activity_for_later.empty()) {
        outcome.deferred_activity =
            fmt::format("edit {} {}", routes::number(*draft.number), draft.activity_for_later);
    }
    if (!draft.options_for_last.empty()) {
        outcome.deferred_options =
            fmt::format("edit {}{}", routes::number(*draft.number), draft.options_for_last);
    }
    store_person(call, draft, outcome.change);
    outcome.change.npcs.push_back(
        {.number = *draft.number, .after = std::move(draft.record), .intent = draft.intent});
    return outcome;
}

Outcome spawn(const Call& call) {
    const routes::Cast& cast = call.scene.cast;
    if (const auto excess = too_many_npcs(cast.members().size() + 1, call.stage)) {
        return Reply::error(*excess);
    }
    NpcDraft draft;
    Verdict objection = apply_options(spawn_options(), draft, call);
    if (!objection && !draft.intent.placed) {
        objection = place_ahead(draft, call);
    }
    if (!objection && !draft.number && call.may_wait()) {
        // Numbers that lines further down ask for must not be given away.
        return Outcome::waiting_for(end_of_file);
    }
    draft.number = draft.number.value_or(cast.lowest_free_number());
    if (call.in_file()) {
        // It goes on with as much of the NPC as was good, so that later lines are not blamed too.
        // It is told how many bodies all of it needs at its end.
        return conclude(call, objection ? refused_for(*objection) : Reply{}, "", std::move(draft));
    }
    if (objection) {
        return refused_for(*objection);
    }
    return conclude(call, {}, "Spawned", std::move(draft));
}

void note_what_holds_it(const Call& call, NpcDraft& draft) {
    const routes::Performer performer = call.stage.director().performer(*draft.number);
    const std::uint32_t number = routes::number(*draft.number);
    if (performer.is_suspended(routes::Suspension::Cause::paused)) {
        draft.notes.add(
            fmt::format("It stays paused until {}", mark(fmt::format("/npc resume {}", number))));
    } else if (performer.actor().errand && draft.record.follows_routine &&
               (draft.intent.assigned || draft.intent.placed)) {
        draft.notes.add(fmt::format("Its routine comes first, as {} tells",
                                    mark(fmt::format("/npc why {}", number))));
    } else if (performer.actor().presence == routes::Presence::offstage && !draft.intent.assigned &&
               draft.record.enter.empty() && performer.npc().enter.empty()) {
        draft.notes.add(fmt::format("It stays offstage until {}",
                                    mark(fmt::format("/npc restart {}", number))));
    }
}

Outcome edit(const Call& call, NpcNumber npc) {
    if (call.parsed.options.empty() && !call.parsed.error) {
        return refused_for({fmt::format("Say what to change about NPC {}", mark(npc)),
                            fmt::format("{} lists the options", mark("/npc help edit"))});
    }
    const routes::Npc& before = call.scene.cast.at(npc);
    const routines::Person& person = routines::record_in(call.scene.town.people, npc);
    NpcDraft draft{.record = before, .number = npc, .person = person};
    const Verdict objection = apply_options(npc_options(), draft, call);
    Reply reply = objection ? stopped_at(*objection, call.dialect) : Reply{};
    if (objection && draft.record == before && draft.person == person &&
        draft.intent == routes::direction::Intent{}) {
        return reply;
    }
    if (!call.in_file()) {
        note_what_holds_it(call, draft);
    }
    return conclude(call, std::move(reply), "Edited", std::move(draft));
}

/// The first follower takes over the leader's activity, and the others follow that one.
void pass_on_lead(const Scene& scene, NpcNumber leader, Outcome& outcome) {
    const std::vector<NpcNumber> followers = scene.followers_of(leader);
    const routes::Npc& gone = scene.cast.at(leader);
    for (const NpcNumber follower : followers) {
        NpcEdit edit{.number = follower, .after = scene.cast.at(follower)};
        edit.after->clear_activity();
        if (follower == followers.front()) {
            edit.after->route = gone.route;
            edit.after->leader = gone.leader;
            edit.after->wander_radius = gone.wander_radius;
            edit.succeeds = leader;
        } else if (gone.has_activity()) {
            edit.after->leader = followers.front();
        }
        outcome.change.npcs.push_back(std::move(edit));
    }
    if (!followers.empty()) {
        outcome.reply.add(
            sentences(fmt::format("No longer following it: {}", describe_npcs(scene, followers)),
                      gone.has_activity()
                          ? fmt::format("NPC {} takes over and leads", mark(followers.front()))
                          : ""));
    }
}

Outcome remove_one(const Call& call, NpcNumber npc) {
    Outcome outcome{Reply::ok(fmt::format("Removed {}", describe_npc(call.scene, npc))),
                    {.npcs = {{.number = npc}}}};
    if (const auto route = call.scene.cast.at(npc).route) {
        outcome.reply.add(fmt::format("It is no longer on route {}", mark(*route)));
    }
    pass_on_lead(call.scene, npc, outcome);
    tidy_town(call.scene, outcome.change, outcome.reply);
    return outcome;
}

Outcome list(const Call& call) {
    return first_page(call, list_npcs(call.stage),
                      sentences("There are no NPCs", mark("/npc spawn") + " makes one"));
}

Outcome why(const Call& call, NpcNumber npc) {
    return explain(call.stage, npc);
}

Outcome remove_all(const Call& call) {
    Change change;
    change.npcs.reserve(call.scene.cast.members().size());
    for (const auto& [number, npc] : call.scene.cast.members()) {
        change.npcs.push_back({.number = number});
    }
    Reply reply = Reply::ok(
        sentences(fmt::format("Removed {}", count(change.npcs.size(), "NPC")),
                  call.scene.routes.empty() ? "" : "The routes stay, with nobody on them"));
    tidy_town(call.scene, change, reply);
    return {std::move(reply), std::move(change)};
}

} // namespace

Commands npc_commands() {
    return {
        {.syntax = {{"spawn"}, syntax_of(spawn_options())},
         .help = "Make an NPC in front of you",
         .example = "spawn key guard name \"Gate Guard\"",
         .run = spawn,
         .in_scenes = true},
        {.syntax = {{"edit", npc_argument()}, syntax_of(npc_options())},
         .help = "Change an NPC, or put it on a route",
         .example = "edit guard speed run route 1",
         .run = on_npc(edit),
         .in_scenes = true},
        {.syntax = {{"remove", npc_argument()}},
         .help = "Remove an NPC for good",
         .example = "remove guard",
         .run = on_npc(remove_one)},
        {.syntax = {{"remove", "all"}},
         .help = "Remove every NPC",
         .example = "remove all",
         .run = remove_all},
        {.syntax = {{"list"}},
         .help = "List the NPCs and what each is doing",
         .example = "list",
         .run = list},
        {.syntax = {{"why", npc_argument()}},
         .help = "Explain what an NPC is doing, what it waits for, and what would help",
         .example = "why guard",
         .run = on_npc(why)},
    };
}

} // namespace troupe::commands

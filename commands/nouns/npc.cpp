#include "commands/checks.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/new_key.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/npc_options.hpp"
#include "commands/nouns/why.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "commands/symbols.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/parting.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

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

routes::Intent intent_of(const NpcDraft& draft) {
    return {.placed = draft.gave("at") || draft.gave("here"),
            .turned = draft.gave("yaw"),
            .posed = draft.gave("pose"),
            .assigned = draft.record.assigned};
}

Verdict place_ahead(NpcDraft& draft, const Call& call) {
    Placement caller;
    if (Verdict objection = take_callers_place(call, draft.notes, caller.position, caller.yaw)) {
        return objection;
    }
    const Placement ahead = ahead_of(caller, call.limits.world);
    draft.record.mark = {ahead.position, draft.gave("yaw") ? draft.record.mark.yaw : ahead.yaw};
    return check_position(ahead.position);
}

/// The draft's change, and `reply` followed by what there is to say of it.
Outcome conclude(const Call& call, Reply reply, std::string_view verb, NpcDraft draft) {
    Outcome outcome = std::move(reply);
    if (!call.in_file()) {
        outcome.reply.add(
            fmt::format("{} NPC {}: {}", verb, mark(*draft.record.id),
                        write_for_reply(options_of(npc_options(), NpcForm{draft.record.npc()}))));
        if (draft.record.person() != routines::Person{}) {
            outcome.reply.add("For its habits: " + describe_person(draft.record.person()));
        }
        if (!draft.record.enter.empty()) {
            draft.notes.add(
                fmt::format("It enters on {}", mark("/npc signal " + draft.record.enter)));
        }
    }
    outcome.reply.append(std::move(draft.notes));
    if (!draft.record.activity_for_later.empty()) {
        outcome.deferred_activity =
            fmt::format("edit {} {}", number(*draft.record.id), draft.record.activity_for_later);
    }
    if (!draft.record.options_for_last.empty()) {
        outcome.deferred_options =
            fmt::format("edit {}{}", number(*draft.record.id), draft.record.options_for_last);
    }
    store_person(call, draft.record, outcome.change);
    outcome.change.put<kinds::Npcs>(*draft.record.id, draft.record.npc());
    outcome.change.hints.intent = intent_of(draft);
    return outcome;
}

Outcome spawn(const Call& call) {
    const routes::Cast& cast = call.scene.cast;
    if (const auto excess = stage::too_many_npcs(cast.size() + 1, call.limits.settings)) {
        return Reply::error(*excess);
    }
    NpcDraft draft;
    Verdict objection = apply_options(spawn_options(), draft, call);
    if (!objection && !intent_of(draft).placed) {
        objection = place_ahead(draft, call);
    }
    if (!objection && !draft.record.id && call.may_wait()) {
        // Numbers that lines further down ask for must not be given away.
        return Outcome::waiting_for(end_of_file);
    }
    draft.record.id = draft.record.id.value_or(cast.lowest_free_number());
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
    const routes::LiveNpc live = call.stage.npc(*draft.record.id);
    const std::uint32_t id = number(*draft.record.id);
    if (live.under<routes::Pause>() != nullptr) {
        draft.notes.add(
            fmt::format("It stays paused until {}", mark(fmt::format("/npc resume {}", id))));
    } else if (live.errand() != nullptr && draft.record.follows_routine &&
               (intent_of(draft).assigned || intent_of(draft).placed)) {
        draft.notes.add(fmt::format("Its routine comes first, as {} tells",
                                    mark(fmt::format("/npc why {}", id))));
    } else if (live.state().presence == routes::Presence::offstage && !intent_of(draft).assigned &&
               draft.record.enter.empty() && live.record().enter.empty()) {
        draft.notes.add(
            fmt::format("It stays offstage until {}", mark(fmt::format("/npc restart {}", id))));
    }
}

/// Says when an option will show, if that is not now.
void note_what_waits(const Call& call, NpcDraft& draft) {
    const routes::LiveNpc live = call.stage.npc(*draft.record.id);
    const routes::Intent intent = intent_of(draft);
    const routes::Duty& duty = draft.record.duty;
    const std::uint32_t id = number(*draft.record.id);
    const bool on_errand = live.errand() != nullptr && draft.record.follows_routine;
    const bool busy = on_errand || !duty.is_idle();
    const bool attends =
        live.under<routes::Talk>() != nullptr || live.under<routes::Greeting>() != nullptr;
    if (intent.turned && !intent.placed && busy && live.under<routes::Pause>() == nullptr) {
        draft.notes.add(fmt::format("It takes that yaw when it is next put on its mark, as by {}",
                                    mark(fmt::format("/npc restart {}", id))));
    } else if (attends && (intent.turned || intent.assigned)) {
        draft.notes.add("That shows when it is done with the player whom it faces");
    }
    if (intent.posed && busy && !draft.record.pose.empty()) {
        draft.notes.add("It takes that pose when it stands at its mark with nothing to do");
    }
    if (draft.gave("start") && !intent.assigned) {
        draft.notes.add("It starts at that waypoint once it is given a route");
    }
    if (draft.gave("distance") && !duty.leader) {
        draft.notes.add("It keeps that distance once it is given a leader, with " + mark("follow"));
    }
    if (draft.gave("speed") && on_errand && live.errand()->speed) {
        draft.notes.add("It takes that speed when its rule no longer gives one");
    }
    if (draft.gave("model") && on_errand && live.errand()->worn) {
        draft.notes.add("It takes that model when its routine no longer gives one");
    }
}

Outcome edit_npc(const Call& call, NpcNumber npc) {
    if (call.parsed.options.empty() && !call.parsed.error) {
        return refused_for({fmt::format("Say what to change about NPC {}", mark(npc)),
                            fmt::format("{} lists the options", mark("/npc help edit"))});
    }
    const routes::Npc& before = call.scene.cast.at(npc);
    const routines::Person& person = routines::record_in(call.scene.town.people, npc);
    NpcDraft draft{{before, person, npc}};
    const Verdict objection = apply_options(npc_options(), draft, call);
    Reply reply = objection ? stopped_at(*objection, call.origin) : Reply{};
    if (objection && draft.record.npc() == before && draft.record.person() == person &&
        intent_of(draft) == routes::Intent{}) {
        return reply;
    }
    if (!call.in_file()) {
        note_what_holds_it(call, draft);
        note_what_waits(call, draft);
    }
    const std::string key = draft.record.key;
    return with_new_key(call, npc, key,
                        conclude(call, std::move(reply), "Edited", std::move(draft)));
}

/// The first follower takes over the leader's activity, and the others follow that one.
void pass_on_lead(const Scene& scene, NpcNumber leader, Outcome& outcome) {
    const std::vector<NpcNumber> followers = scene.cast.followers_of(leader);
    if (followers.empty()) {
        return;
    }
    const routes::Duty& duty = scene.cast.at(leader).duty;
    const NpcNumber heir = followers.front();
    for (const NpcNumber follower : followers) {
        routes::Npc npc = scene.cast.at(follower);
        npc.duty = npc.duty.with_activity_of(
            follower == heir || duty.is_idle() ? duty : routes::Duty{.leader = heir});
        outcome.change.put<kinds::Npcs>(follower, std::move(npc));
    }
    outcome.change.hints.succession = {leader, heir};
    outcome.reply.add(
        sentences(fmt::format("No longer following it: {}", describe_npcs(scene, followers)),
                  duty.is_idle() ? "" : fmt::format("NPC {} takes over and leads", mark(heir))));
}

Outcome remove_one(const Call& call, NpcNumber npc) {
    Outcome outcome = storing<kinds::Npcs>(npc, std::nullopt,
                                           Reply::ok("Removed " + describe_npc(call.scene, npc)));
    if (const auto route = call.scene.cast.at(npc).duty.route) {
        outcome.reply.add(fmt::format("It is no longer on route {}", mark(*route)));
    }
    pass_on_lead(call.scene, npc, outcome);
    complete_removal(call.scene, outcome.change, outcome.reply);
    return outcome;
}

Outcome list_npcs(const Call& call) {
    const auto listing = [&stage = call.stage](Page& page) {
        for (const auto& entry : stage.scene().cast) {
            page.add([&] { return npc_line(stage.scene(), stage.live(), entry.first); });
        }
    };
    return first_page(call, listing,
                      sentences("There are no NPCs", mark("/npc spawn") + " makes one"));
}

Outcome remove_all(const Call& call) {
    Change change;
    for (const auto& [npc, record] : call.scene.cast) {
        change.put<kinds::Npcs>(npc);
    }
    Reply reply = Reply::ok(
        sentences(fmt::format("Removed {}", count(call.scene.cast.size(), "NPC")),
                  call.scene.routes.empty() ? "" : "The routes stay, with nobody on them"));
    complete_removal(call.scene, change, reply);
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
         .run = on_npc(edit_npc),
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
         .run = list_npcs},
        {.syntax = {{"why", npc_argument()}},
         .help = "Explain what an NPC is doing, what it waits for, and what would help",
         .example = "why guard",
         .run = on_npc(
             [](const Call& call, NpcNumber npc) -> Outcome { return explain(call.stage, npc); })},
    };
}

} // namespace troupe::commands

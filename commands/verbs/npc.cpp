#include "commands/stage/capacity.hpp"
#include "commands/verbs/npc_options.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routes::Vector;

/// Sines and cosines would otherwise fill scene files with digits.
double rounded(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

/// Where a new NPC stands to face the caller.
routes::Placement ahead_of(const routes::Placement& caller, const World& world) {
    constexpr double distance = 64;
    const Vector from = caller.position;
    const Vector step = routes::heading(caller.yaw) * distance;
    const Vector to = from + step * world.free_fraction(from, from + step);
    return {{rounded(to.x), rounded(to.y), from.z + 0.0},
            rounded(routes::normal_yaw(caller.yaw + 180))};
}

Verdict place_ahead(NpcDraft& draft, const Call& call) {
    if (Verdict objection = check_caller_placement(call)) {
        return objection;
    }
    const routes::Placement ahead = ahead_of(*call.caller.placement, call.stage.world());
    draft.record.mark = {ahead.position, draft.intent.turned ? draft.record.mark.yaw : ahead.yaw};
    note_camera(call, draft.notes);
    return check_position(ahead.position);
}

Change change_of(const NpcDraft& draft) {
    return {.npcs = {{.number = *draft.number, .after = draft.record, .intent = draft.intent}}};
}

Reply show(std::string_view verb, NpcDraft draft) {
    Reply reply = Reply::ok(fmt::format("{} NPC {}: {}", verb, mark(*draft.number),
                                        write_for_reply(options_of(npc_options(), draft.record))));
    reply.append(std::move(draft.notes));
    return reply;
}

Outcome spawn(const Call& call) {
    const std::size_t npcs = call.scene.cast.members().size() + 1;
    // A file is told how many bodies all of it needs, at its end.
    if (const auto excess = too_many_npcs(npcs, call.stage, !call.in_file())) {
        return Reply::error(*excess);
    }
    NpcDraft draft;
    Verdict objection = apply_options(spawn_options(), draft, call);
    if (!objection && !draft.intent.placed) {
        objection = place_ahead(draft, call);
    }
    if (!objection && !draft.number && call.may_wait) {
        // Numbers that lines further down ask for must not be given away.
        return Outcome::waiting_for(end_of_file);
    }
    draft.number = draft.number.value_or(call.scene.cast.lowest_free_number());
    // A file goes on with as much of the NPC as was good, so that later lines are not blamed too.
    Change change = !objection || call.in_file() ? change_of(draft) : Change{};
    if (call.in_file() || objection) {
        return {objection ? refused_for(*objection) : draft.notes, std::move(change)};
    }
    return {show("Spawned", std::move(draft)), std::move(change)};
}

Outcome edit(const Call& call, NpcNumber npc) {
    if (call.parsed.options.empty() && !call.parsed.error) {
        return refused_for({fmt::format("Say what to change about NPC {}", mark(npc)),
                            fmt::format("{} lists the options", mark("/npc help edit"))});
    }
    const routes::Npc& before = call.scene.cast.at(npc);
    NpcDraft draft{.record = before, .number = npc};
    const Verdict objection = apply_options(npc_options(), draft, call);
    Reply reply = objection ? stopped_at(*objection, call.dialect) : Reply{};
    if (objection && draft.record == before && draft.intent == routes::direction::Intent{}) {
        return reply;
    }
    if (!call.in_file() && !draft.intent.assigned &&
        call.stage.director().actor(npc).presence == routes::Presence::offstage) {
        draft.notes.add(fmt::format("It stays offstage until {}",
                                    mark(fmt::format("/npc restart {}", routes::number(npc)))));
    }
    Change change = change_of(draft);
    reply.append(call.in_file() ? std::move(draft.notes) : show("Edited", std::move(draft)));
    return {std::move(reply), std::move(change)};
}

Outcome remove_one(const Call& call, NpcNumber npc) {
    Reply reply = Reply::ok(fmt::format("Removed {}", describe_npc(call.scene, npc)));
    if (const auto route = call.scene.cast.at(npc).route) {
        reply.add(fmt::format("It is no longer on route {}", mark(*route)));
    }
    return {std::move(reply), {.npcs = {{.number = npc}}}};
}

Outcome remove_all(const Call& call) {
    Change change;
    for (const auto& [number, npc] : call.scene.cast.members()) {
        change.npcs.push_back({.number = number});
    }
    Reply reply = Reply::ok(
        sentences(fmt::format("Removed {}", count(change.npcs.size(), "NPC")),
                  call.scene.routes.empty() ? "" : "The routes stay, with nobody on them"));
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
         .run = [](const Call& call) { return list_npcs(call.stage); }},
    };
}

} // namespace troupe::commands

#include "commands/nouns/npc.hpp"

#include "commands/nouns/activity.hpp"
#include "commands/nouns/marks.hpp"
#include "commands/nouns/new_key.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/why.hpp"
#include "commands/several.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

void note_what_holds_it(const Call& call, NpcDraft& draft) {
    const routes::LiveNpc live = call.stage.npc(*draft.record.id);
    const std::uint32_t id = number(*draft.record.id);
    if (live.under<routes::Pause>() != nullptr) {
        draft.notes.add(fmt::format("It stays paused until {}", mark_command("resume {}", id)));
    } else if (live.errand() != nullptr && draft.record.follows_routine &&
               (intent_of(draft).assigned || intent_of(draft).placed)) {
        draft.notes.add(
            fmt::format("Its routine comes first, as {} tells", mark_command("why {}", id)));
    } else if (live.state().presence == routes::Presence::offstage && !intent_of(draft).assigned &&
               draft.record.enter.empty() && live.record().enter.empty()) {
        draft.notes.add(fmt::format("It stays offstage until {}", mark_command("restart {}", id)));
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
                                    mark_command("restart {}", id)));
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

NpcDraft draft_of(const Scene& scene, NpcNumber npc) {
    return {{scene.cast.at(npc), routines::record_in(scene.town.people, npc), npc}};
}

Outcome edit_npc(const Call& call, NpcNumber npc) {
    NpcDraft draft = draft_of(call.scene, npc);
    const NpcForm before = draft.record;
    const Verdict objection = apply_options(npc_options(), draft, call);
    Reply reply = objection ? stopped_at(*objection, call.origin) : Reply{};
    if (objection && draft.record.npc() == before.npc() &&
        draft.record.person() == before.person() && intent_of(draft) == routes::Intent{}) {
        return reply;
    }
    if (draft.where) {
        const auto [marks, no_room] = find_marks(call, draft, {&npc, 1}, 1);
        if (!marks) {
            return refused_for(no_room);
        }
        take_mark(draft, marks->front());
    }
    if (!call.in_file()) {
        note_what_holds_it(call, draft);
        note_what_waits(call, draft);
    }
    const std::string key = draft.record.key;
    return with_new_key(call, npc, key,
                        conclude(call, std::move(reply), "Edited", std::move(draft)));
}

/// `at` and `there` are still taken, but set nothing.
Options<NpcForm> without_positions(Options<NpcForm> options) {
    for (Option<NpcForm>& option : options) {
        if (option.syntax.name == "at" || option.syntax.name == "there") {
            option.set = [](NpcDraft& draft, const Value&, const Call&) {
                draft.given.emplace_back("at");
                return Verdict{};
            };
        }
    }
    return options;
}

/// Unlike the edit of one, it does not take effect up to a bad word.
Outcome edit_several(const Call& call, const NpcList& npcs) {
    NpcDraft first = draft_of(call.scene, npcs.front());
    first.record.numbers_keys = true;
    const bool is_good = !apply_options(npc_options(), first, call);
    if (const Verdict objection = check_fits_several(first, {"key", "spouse"})) {
        return refused_for(*objection);
    }
    const auto found = is_good && intent_of(first).placed
                           ? find_marks(call, first, npcs, npcs.size())
                           : stage::Named<std::vector<Vector>>{std::vector<Vector>{}};
    if (!found.thing) {
        return refused_for(found.objection);
    }
    auto next_mark = found.thing->begin();
    // A `<where>` may cost a trace or a search, so it is found only once.
    const Options<NpcForm> options = is_good ? without_positions(npc_options()) : npc_options();
    return for_each_npc(call, npcs, "Edited", [&](const Call& each, NpcNumber npc) -> Outcome {
        NpcDraft draft = draft_of(each.scene, npc);
        if (const Verdict objection = apply_options(options, draft, each)) {
            return refused_for(*objection);
        }
        if (next_mark != found.thing->end()) {
            draft.where = first.where;
            take_mark(draft, *next_mark++);
        }
        Outcome outcome = Reply{};
        if (!each.in_file()) {
            outcome.reply.add("Edited");
            note_hidden_groups(each, draft);
        }
        store_npc(each, draft, outcome.change);
        outcome.reply.append(std::move(draft.notes));
        return outcome;
    });
}

Outcome edit_npcs(const Call& call, const NpcList& npcs) {
    const bool is_one = npcs.size() == 1;
    if (call.is_bare()) {
        return refused_for(
            {"Say what to change about " + (is_one ? "NPC " + mark(npcs.front()) : "them"),
             fmt::format("{} lists the options", mark("/npc help edit"))});
    }
    return is_one ? edit_npc(call, npcs.front()) : edit_several(call, npcs);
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

} // namespace

Commands npc_commands() {
    const Commands making{spawn_command(),
                          copy_command(),
                          {.syntax = {{"edit", who_argument()}, syntax_of(npc_options())},
                           .help = "Change NPCs, or put them on a route",
                           .example = "edit guard speed run route 1",
                           .run = on_npcs(edit_npcs),
                           .in_scenes = true}};
    const Commands telling{
        {.syntax = {{"list"}},
         .help = "List the NPCs and what each is doing",
         .example = "list",
         .run = list_npcs},
        {.syntax = {{"why", who_argument()}},
         .help = "Explain what an NPC is doing, what it waits for, and what would help",
         .example = "why guard",
         .run = show_each([](const Call& call, NpcNumber npc) -> Outcome {
             return explain(call.stage, npc, ObstacleSearch::run);
         })},
    };
    return joined({making, removal_commands(), telling, group_commands()});
}

} // namespace troupe::commands

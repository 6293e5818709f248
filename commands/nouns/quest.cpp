#include "commands/checks.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/routine.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/reply/names.hpp"
#include "commands/several.hpp"

namespace troupe::commands {
namespace {

using routines::Quest;
using routines::QuestMove;

std::string describe_quest(std::string_view id, const Quest& quest) {
    return fmt::format("Quest {} is {}{}", mark(id), mark(quest.state_word()),
                       quest.step.empty() ? "" : ", at step " + mark(quest.step));
}

std::string describe_move(const Scene& scene, NpcNumber npc, const QuestMove& move) {
    return fmt::format("at step {}, {}: {}", mark(move.step), describe_npc(scene, npc),
                       write_for_reply(options_of(move_options(), move)));
}

Outcome turn_quest(const Call& call) {
    const std::string& id = call.text(0);
    const Words words = is_keyword(call.argument(1)) ? Words{id, words_of(call.argument(1))}
                                                     : Words{id, "step", call.text(1)};
    Change change = *act(call, {"quest", words}).change;
    const Quest quest = change.of<kinds::Quests>().front().after.value_or(Quest{});
    return {Reply::ok(describe_quest(id, quest)), std::move(change)};
}

Outcome add_move(const Call& call, NpcNumber npc) {
    Draft<QuestMove> draft{{call.text(0), call.text(1)}};
    const QuestMove& move = draft.record;
    Verdict objection = apply_options(move_options(), draft, call);
    if (!objection && move.destination.place.empty()) {
        objection = {"The move does not say where to go", "Give it " + mark("place <key>")};
    }
    objection = objection ? objection : check_spot(call, move.destination);
    objection = objection ? objection : check_line(move_line(npc, move));
    if (objection) {
        return refused_for(*objection);
    }
    routines::Routine routine = routine_of(call, npc);
    routine.moves.push_back(move);
    Reply reply = Reply::ok(fmt::format("Quest {} now moves, {}", mark(move.quest),
                                        describe_move(call.scene, npc, move)));
    reply.append(std::move(draft.notes));
    return with_routine(npc, std::move(routine), std::move(reply));
}

/// In the order of their numbers.
std::vector<std::pair<NpcNumber, const QuestMove*>> moves_of(const Scene& scene,
                                                             std::string_view id) {
    std::vector<std::pair<NpcNumber, const QuestMove*>> moves;
    for (const auto& [npc, routine] : scene.town.routines) {
        for (const QuestMove& move : routine.moves) {
            if (move.quest == id) {
                moves.emplace_back(npc, &move);
            }
        }
    }
    return moves;
}

Outcome show_quest(const Call& call) {
    return first_page(call, [&scene = call.scene, id = call.text(0)](Page& page) {
        page.add([&] { return describe_quest(id, routines::record_in(scene.story.quests, id)); });
        for (const auto& move : moves_of(scene, id)) {
            page.add([&] {
                return fmt::format("  Move {}, {}", mark(page.lines() - 1),
                                   describe_move(scene, move.first, *move.second));
            });
        }
    });
}

Outcome delete_move(const Call& call) {
    const auto moves = moves_of(call.scene, call.text(0));
    const std::int64_t number = call.whole(1);
    if (number < 1 || number > std::ssize(moves)) {
        return refused_for({fmt::format("Quest {} has no move {}", mark(call.text(0)),
                                        quote(std::to_string(number))),
                            "It has " + count(moves.size(), "move")});
    }
    const auto [npc, move] = moves[static_cast<std::size_t>(number - 1)];
    routines::Routine routine = routine_of(call, npc);
    routine.moves.erase(routine.moves.begin() + (move - routine_of(call, npc).moves.data()));
    return with_routine(npc, std::move(routine),
                        Reply::ok("Deleted the move " + describe_move(call.scene, npc, *move)));
}

Outcome list_quests(const Call& call) {
    const auto listing = [&scene = call.scene](Page& page) {
        auto quests = scene.story.quests;
        for (const auto& [npc, routine] : scene.town.routines) {
            for (const QuestMove& move : routine.moves) {
                quests.try_emplace(move.quest);
            }
        }
        for (const auto& entry : quests) {
            page.add([&] { return describe_quest(entry.first, entry.second); });
        }
    };
    return first_page(call, listing, "There are no quests");
}

} // namespace

std::string lines_of(Entry<kinds::Quests> entry) {
    const auto& [id, quest, scene] = entry;
    std::string text = quest.step.empty() ? fmt::format("quest {} start\n", id)
                                          : fmt::format("quest {} step {}\n", id, quest.step);
    if (quest.state != Quest::State::active) {
        text += fmt::format("quest {} {}\n", id,
                            quest.state == Quest::State::failed ? "fail" : "complete");
    }
    return text;
}

Commands quest_commands() {
    const ValueSyntax id{Takes::word, "<id>"};
    const ValueSyntax at_step{Takes::word, "<step>"};
    return {
        last_in_scenes(
            {.syntax = {{"quest", id,
                         ValueSyntax{.kind = Takes::keyword,
                                     .keywords = {"start", "complete", "fail", "reset"}}}},
             .help = "Change the state of a quest",
             .example = "quest flour start",
             .run = turn_quest}),
        last_in_scenes({.syntax = {{"quest", id, "step", at_step}},
                        .help = "Take a quest to a step, and start it if it has not been",
                        .example = "quest flour step search",
                        .run = turn_quest}),
        last_in_scenes(
            {.syntax = {{"quest", id, "move", at_step, who_argument()}, syntax_of(move_options())},
             .help = "Send an NPC to a place while the quest is active at that step",
             .example = "quest flour move search guard place inn days sat-sun",
             .run = on_each(add_move, "The quest now moves", 2)}),
        {.syntax = {{"quest"}}, .help = "List the quests", .example = "quest", .run = list_quests},
        {.syntax = {{"quest", id, maybe("show")}},
         .help = "Show a quest and its moves",
         .example = "quest flour",
         .run = show_quest},
        {.syntax = {{"quest", id, "delete", ValueSyntax{Takes::whole, "<n>"}}},
         .help = "Delete one of its moves",
         .example = "quest flour delete 1",
         .run = delete_move},
    };
}

} // namespace troupe::commands

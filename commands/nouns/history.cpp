#include "base/text.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/reply/names.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/undoing.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using stage::History;

/// The name of another admin, or "" for the caller, the story, or one who is not known.
std::string name_of_other(const Call& call, const stage::Editors::Editor* editor) {
    return editor == nullptr || editor->id == call.caller.id || editor->name.empty()
               ? ""
               : mark(editor->name);
}

/// Takes back the newest of `from`, and puts the step that did so at the end of `to`. Redoing is
/// taking back an undo.
Reply take_back(const Call& call, History& history, std::string_view verb) {
    Stage& stage = call.stage;
    History::Own& own = history.of(call.caller.id);
    auto& editors = history.editors();
    const bool undoes = verb == "undo";
    History::Steps& from = undoes ? own.done : own.undone;
    if (from.empty()) {
        return Reply::error(fmt::format("You have nothing to {}", verb));
    }
    const std::string command = mark("/npc " + printable(from.back().command, 120));
    const std::string refusal = fmt::format("Cannot {} {}", verb, command);
    const std::string way_out =
        undoes ? mark("/npc undo skip") + " leaves that step as it is, to reach those before it"
               : "";
    if (const auto record = changed_since(from.back().change, stage.scene())) {
        const std::string other =
            name_of_other(call, editors.last_to_change(without_colours(*record)));
        return Reply::error(sentences(fmt::format("{}: {} has changed {} since", refusal,
                                                  other.empty() ? "someone" : other, *record),
                                      way_out));
    }
    Change reverse = undoing_of(from.back().change, stage.scene());
    if (const auto flaws = flaws_after(reverse, stage.scene(), stage.limits()); !flaws.empty()) {
        const std::string other =
            name_of_other(call, editors.last_beside(call.caller.id, from.back().serial));
        const std::string since = fmt::format("{} after what has changed since{}", refusal,
                                              other.empty() ? "" : ", last by " + other);
        return Reply::error(sentences(sentences(since, flaws.front().fault), way_out));
    }
    reverse = stage.apply_and_keep(std::move(reverse));
    Reply reply = Reply::ok(sentences(fmt::format("{} {}", undoes ? "Undid" : "Redid", command),
                                      "That changed " + records_in(reverse)));
    const std::uint64_t serial = editors.note(call.author(), reverse, undoes);
    (undoes ? own.undone : own.done)
        .push_back({std::move(from.back().command), std::move(reverse), serial});
    from.pop_back();
    return reply;
}

Reply skip_step(History::Steps& done) {
    if (done.empty()) {
        return Reply::error("You have nothing to undo");
    }
    const std::string command = printable(done.back().command, 120);
    done.pop_back();
    return Reply::ok(fmt::format("{} stays, and can no longer be undone", mark("/npc " + command)));
}

} // namespace

Commands history_commands(History& history) {
    return {
        {.syntax = {{"undo"}},
         .help = "Take back your own last change, up to 50 of them",
         .example = "undo",
         .run = [&history](const Call& call) { return take_back(call, history, "undo"); }},
        {.syntax = {{"undo", "skip"}},
         .help = "Keep your last change for good, so that undo reaches the one before it",
         .example = "undo skip",
         .run =
             [&history](const Call& call) { return skip_step(history.of(call.caller.id).done); }},
        {.syntax = {{"redo"}},
         .help = "Make again the change that you last undid",
         .example = "redo",
         .run = [&history](const Call& call) { return take_back(call, history, "redo"); }},
    };
}

} // namespace troupe::commands

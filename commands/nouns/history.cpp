#include "base/text.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/reply/names.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/undoing.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using stage::History;

/// Takes back the newest of `from`, and puts the step that did so at the end of `to`. Redoing is
/// taking back an undo.
Reply take_back(Stage& stage, History::Own& own, std::string_view verb) {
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
        return Reply::error(
            sentences(fmt::format("{}: someone has changed {} since", refusal, *record), way_out));
    }
    Change reverse = undoing_of(from.back().change, stage.scene());
    if (const auto flaws = flaws_after(reverse, stage.scene(), stage.limits()); !flaws.empty()) {
        return Reply::error(sentences(
            sentences(refusal + " after what has changed since", flaws.front().fault), way_out));
    }
    reverse = stage.apply_and_keep(std::move(reverse));
    Reply reply = Reply::ok(sentences(fmt::format("{} {}", undoes ? "Undid" : "Redid", command),
                                      "That changed " + records_in(reverse)));
    (undoes ? own.undone : own.done)
        .push_back({std::move(from.back().command), std::move(reverse)});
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
         .run =
             [&history](const Call& call) {
                 return take_back(call.stage, history.of(call.caller.id), "undo");
             }},
        {.syntax = {{"undo", "skip"}},
         .help = "Keep your last change for good, so that undo reaches the one before it",
         .example = "undo skip",
         .run =
             [&history](const Call& call) { return skip_step(history.of(call.caller.id).done); }},
        {.syntax = {{"redo"}},
         .help = "Make again the change that you last undid",
         .example = "redo",
         .run =
             [&history](const Call& call) {
                 return take_back(call.stage, history.of(call.caller.id), "redo");
             }},
    };
}

} // namespace troupe::commands

#include "commands/grammar/text.hpp"
#include "commands/stage/flaws.hpp"
#include "commands/stage/undoing.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"

namespace troupe::commands {
namespace {

/// Takes back the newest of `from`, and puts the step that did so at the end of `to`. Redoing is
/// taking back an undo.
Reply take_back(Stage& stage, History::Steps& from, History::Steps& to, std::string_view verb,
                std::string_view done) {
    if (from.empty()) {
        return Reply::error(fmt::format("You have nothing to {}", verb));
    }
    const std::string command = mark("/npc " + printable(from.back().command, 120));
    const std::string refusal = fmt::format("Cannot {} {}", verb, command);
    const std::string way_out =
        verb == "undo"
            ? mark("/npc undo skip") + " leaves that step as it is, to reach those before it"
            : "";
    if (const auto record = changed_since(from.back().change, stage.scene())) {
        return Reply::error(
            sentences(fmt::format("{}: someone has changed {} since", refusal, *record), way_out));
    }
    Change reverse = undoing_of(from.back().change, stage.scene());
    if (const auto flaws = flaws_after(reverse, stage); !flaws.empty()) {
        return Reply::error(sentences(
            sentences(refusal + " after what has changed since", flaws.front().fault), way_out));
    }
    reverse = stage.apply_and_keep(std::move(reverse));
    Reply reply =
        Reply::ok(sentences(fmt::format("{} {}", done, command), describe_change(reverse)));
    to.push_back({std::move(from.back().command), std::move(reverse)});
    from.pop_back();
    return reply;
}

Outcome undo(const Call& call) {
    History::Own& own = call.stage.history().of(call.caller.id);
    return take_back(call.stage, own.done, own.undone, "undo", "Undid");
}

Outcome skip(const Call& call) {
    History::Steps& done = call.stage.history().of(call.caller.id).done;
    if (done.empty()) {
        return Reply::error("You have nothing to undo");
    }
    const std::string command = printable(done.back().command, 120);
    done.pop_back();
    return Reply::ok(fmt::format("{} stays, and can no longer be undone", mark("/npc " + command)));
}

Outcome redo(const Call& call) {
    History::Own& own = call.stage.history().of(call.caller.id);
    return take_back(call.stage, own.undone, own.done, "redo", "Redid");
}

} // namespace

Commands history_commands() {
    return {
        {.syntax = {{"undo"}},
         .help = "Take back your own last change, up to 50 of them",
         .example = "undo",
         .run = undo},
        {.syntax = {{"undo", "skip"}},
         .help = "Keep your last change for good, so that undo reaches the one before it",
         .example = "undo skip",
         .run = skip},
        {.syntax = {{"redo"}},
         .help = "Make again the change that you last undid",
         .example = "redo",
         .run = redo},
    };
}

} // namespace troupe::commands

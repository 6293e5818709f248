#include "commands/grammar/text.hpp"
#include "commands/stage/flaws.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"

namespace troupe::commands {
namespace {

/// The first record that is no longer as `change` left it.
std::optional<std::string> changed_since(const Change& change, const Scene& scene) {
    for (const RouteEdit& edit : change.routes) {
        if (scene.route(edit.id) != edit.after) {
            return fmt::format("route {}", mark(edit.id));
        }
    }
    for (const NpcEdit& edit : change.npcs) {
        if (scene.cast.contains(edit.number) ? scene.cast.at(edit.number) != edit.after
                                             : edit.after.has_value()) {
            return fmt::format("NPC {}", mark(edit.number));
        }
    }
    std::optional<std::string> found;
    for_each_table([&](auto edits, auto table_of, std::string_view noun) {
        for (const auto& edit : change.*edits) {
            const auto* record = routines::find_in(table_of(scene), edit.key);
            if (!found && (record != nullptr ? *record != edit.after : edit.after.has_value())) {
                found = fmt::format("{} {}", noun, mark(edit.key));
            }
        }
    });
    const bool clock_changed =
        (change.clock && change.clock->after != scene.story.clock) ||
        (change.timekeeping && change.timekeeping->after != scene.town.timekeeping);
    return clock_changed ? "the clock" : found;
}

/// Takes back the newest of `from`, and puts the step that did so at the end of `to`. Redoing is
/// taking back an undo.
Reply take_back(Stage& stage, History::Steps& from, History::Steps& to, std::string_view verb,
                std::string_view done) {
    if (from.empty()) {
        return Reply::error(fmt::format("You have nothing to {}", verb));
    }
    const std::string command = mark("/npc " + printable(from.back().command, 120));
    const std::string refusal = fmt::format("Cannot {} {}", verb, command);
    if (const auto record = changed_since(from.back().change, stage.scene())) {
        return Reply::error(fmt::format("{}: someone has changed {} since", refusal, *record));
    }
    Change reverse = reversed(from.back().change);
    Scene trial = stage.scene();
    write(reverse, trial);
    if (const auto flaws = flaws_of(trial, stage); !flaws.empty()) {
        return Reply::error(
            sentences(refusal + " after what has changed since", flaws.front().fault));
    }
    stage.apply(reverse);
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
        {.syntax = {{"redo"}},
         .help = "Make again the change that you last undid",
         .example = "redo",
         .run = redo},
    };
}

} // namespace troupe::commands

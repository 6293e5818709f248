#include "commands/nouns/new_key.hpp"

#include "commands/checks.hpp"
#include "commands/nouns/scene_text.hpp"
#include "stage/scene/renaming.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

Verdict check_each_line(std::string_view lines) {
    Verdict objection;
    while (!objection && !lines.empty()) {
        objection = check_line(lines.substr(0, lines.find('\n')));
        skip_past(lines, "\n");
    }
    return objection;
}

Verdict check_can_be_saved(const Change& change, const Scene& scene) {
    Verdict objection;
    kinds::for_each([&]<class Kind>(Kind) {
        for (const auto& edit : change.of<Kind>()) {
            if (!objection && edit.after &&
                (Kind::section == kinds::Section::behaviour ||
                 Kind::section == kinds::Section::routes)) {
                objection = check_each_line(lines_of(Entry<Kind>{edit.key, *edit.after, scene}));
            }
        }
    });
    return objection;
}

/// Troupe never writes to a habit's file.
Reply note_habits_that_name(const std::string& key, std::span<const routines::Habit> habits) {
    std::vector<std::string> paths;
    for (const routines::Habit& habit : habits) {
        const std::string source = lower_case(habit.file().source);
        const auto has = [&](const std::string& text) {
            return source.find(text) != std::string::npos;
        };
        if (has("actor") && (has('"' + key + '"') || has('\'' + key + '\''))) {
            paths.push_back(habit.file().path());
        }
    }
    return paths.empty() ? Reply{}
                         : Reply::warning(fmt::format("Change the old key {} yourself in {}",
                                                      mark(key), list_of(paths)));
}

} // namespace

Outcome with_new_key(const Call& call, NpcNumber npc, const std::string& key, Outcome edit) {
    const std::string old_key = stage::variable_key_of(call.scene, npc);
    // A file's conditions and variables are read last, so they mean the keys at its end.
    if (call.in_file() || key.empty() || old_key.empty() || key == old_key) {
        return edit;
    }
    Verdict objection = stage::follow_keys(call.scene, {{old_key, key}}, edit.change, edit.reply);
    objection = objection ? objection : check_can_be_saved(edit.change, call.scene);
    if (objection) {
        return refused_for(*objection);
    }
    edit.reply.append(note_habits_that_name(old_key, call.stage.habits()));
    return edit;
}

} // namespace troupe::commands

#include "scene_io/habit_packs.hpp"

#include "base/text.hpp"
#include "commands/nouns/habits.hpp"
#include "routines/habits/trial.hpp"
#include "scene_io/stray_habits.hpp"
#include "stage/stage.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace troupe::scene_io {
namespace {

using namespace commands;
using routines::HabitFile;

/// In the order of their names in lower case. Hidden ones, which editors leave behind, are left
/// out.
std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{folder, missing}) {
        if (!text_from(entry.path().filename()).starts_with('.')) {
            paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths, {}, [](const fs::path& path) {
        return std::pair{lower_case(text_from(path.filename())), path.filename()};
    });
    return paths;
}

/// In any letter case, since packs come from Windows too. Empty if there is none.
fs::path entry_named(const fs::path& folder, std::string_view name) {
    for (const fs::path& path : entries_of(folder)) {
        if (lower_case(text_from(path.filename())) == lower_case(name)) {
            return path;
        }
    }
    return {};
}

std::vector<std::string> pack_names(std::string_view packs) {
    std::vector<std::string> names;
    while (!packs.empty()) {
        const std::string_view name = packs.substr(0, packs.find_first_of(", "));
        if (!name.empty()) {
            names.emplace_back(name);
        }
        packs.remove_prefix(std::max<std::size_t>(name.size(), 1));
    }
    return names;
}

HabitFile read_habit(const fs::path& pack, bool high_priority, const fs::path& path) {
    constexpr std::size_t largest = std::size_t{64} * 1024;
    HabitFile file{text_from(pack.filename()), high_priority, text_from(path.filename())};
    try {
        Guess guess;
        file.source = read_text(path, largest, &guess);
        file.warnings = warning_of(guess, file.path()).lines;
        // Code that is copied from a web page has no-break spaces, which Lua refuses.
        boost::replace_all(file.source, "\xC2\xA0", " ");
    } catch (const FileError& error) {
        file.trouble = error.what();
    }
    if (routines::Habit{file}.has_code() && routines::only_defines_functions(file.source)) {
        file.warnings.push_back(
            sentences(fmt::format("{} does nothing: it defines a function, and never calls it",
                                  mark(file.path())),
                      fmt::format("Take away the {} and its {}, or call it in the last line",
                                  mark("function"), mark("end"))));
    }
    return file;
}

Reply read_pack(const fs::path& pack, std::vector<HabitFile>& files) {
    constexpr std::size_t most_files = 500;
    const fs::path normal = entry_named(pack, "AI");
    if (normal.empty()) {
        return Reply::warning(fmt::format("The pack {} has no folder {}",
                                          quote(text_from(pack.filename())), mark("AI")));
    }
    for (const fs::path& tier : {entry_named(normal, "high_priority"), normal}) {
        for (const fs::path& path : entries_of(tier)) {
            if (lower_case(text_from(path.extension())) != ".lua") {
                continue;
            }
            if (files.size() == most_files) {
                return Reply::warning(
                    fmt::format("The limit is {}, so {} and all after it are left out",
                                count(most_files, "habit file"), mark(text_from(path))));
            }
            files.push_back(read_habit(pack, tier != normal, path));
        }
    }
    return {};
}

Reply read_all_packs(const fs::path& folder, std::vector<HabitFile>& files) {
    Reply trouble;
    for (const fs::path& pack : entries_of(folder)) {
        if (std::error_code unreadable; fs::is_directory(pack, unreadable)) {
            trouble.append(read_pack(pack, files));
        }
    }
    return trouble;
}

Reply read_listed_packs(const fs::path& folder, const std::vector<std::string>& listed,
                        std::vector<HabitFile>& files) {
    Reply trouble;
    for (const std::string& name : listed) {
        if (const fs::path pack = entry_named(folder, name); !pack.empty()) {
            trouble.append(read_pack(pack, files));
        } else if (lower_case(name) != "base") {
            trouble.append(
                Reply::warning(fmt::format("The setting {} names {}, which is not in {}",
                                           mark("packs"), quote(name), mark(text_from(folder)))));
        }
    }
    return trouble;
}

/// Adds the files of the packs that the setting names, or of all if it names none.
Reply read_packs(const fs::path& folder, std::string_view packs, std::vector<HabitFile>& files) {
    const std::vector<std::string> listed = pack_names(packs);
    return listed.empty() ? read_all_packs(folder, files)
                          : read_listed_packs(folder, listed, files);
}

Reply warnings_about(const HabitFile& file) {
    return {file.warnings.empty() ? Reply::Kind::ok : Reply::Kind::warning, file.warnings};
}

/// Names the packs in the folder that the setting leaves out.
Reply unlisted_packs(const fs::path& folder, std::string_view packs) {
    const std::vector<std::string> listed = pack_names(lower_case(packs));
    if (listed.empty()) {
        return {};
    }
    std::vector<std::string> others;
    for (const fs::path& pack : entries_of(folder)) {
        std::string name = text_from(pack.filename());
        if (std::ranges::count(listed, lower_case(name)) == 0 && !entry_named(pack, "AI").empty()) {
            others.push_back(std::move(name));
        }
    }
    return others.empty() ? Reply{}
                          : Reply::ok(fmt::format("The setting {} leaves out {}", mark("packs"),
                                                  list_of(others)));
}

Reply describe_habits(const fs::path& folder, Stage& stage) {
    Reply reply = list_habits(stage.habits());
    for (const routines::Habit& habit : stage.habits()) {
        reply.append(warnings_about(habit.file()));
    }
    reply.append(stray_habits_in(folder));
    reply.append(unlisted_packs(folder, stage.limits().settings.packs));
    return reply;
}

} // namespace

Reply load_habits(const fs::path& folder, Stage& stage) {
    std::vector<HabitFile> files = routines::base_pack();
    Reply trouble = read_packs(folder, stage.limits().settings.packs, files);
    for (const HabitFile& file : files) {
        trouble.append(warnings_about(file));
    }
    trouble.append(stray_habits_in(folder));
    stage.set_habits(std::move(files));
    return trouble;
}

Commands habit_commands(const fs::path& folder) {
    const auto list = [folder](const Call& call) { return describe_habits(folder, call.stage); };
    const auto reload = [folder](const Call& call) {
        std::vector<HabitFile> files = routines::base_pack();
        Reply reply = read_packs(folder, call.limits.settings.packs, files);
        call.stage.set_habits(std::move(files));
        reply.append(describe_habits(folder, call.stage));
        return reply;
    };
    return {{.syntax = {{"habits"}},
             .help = "List the Lua habits, with their errors",
             .example = "habits",
             .run = list},
            {.syntax = {{"habits", "reload"}},
             .help = "Read the habit packs again, and have everyone plan anew",
             .example = "habits reload",
             .run = reload}};
}

} // namespace troupe::scene_io

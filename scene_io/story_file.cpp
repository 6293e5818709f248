#include "scene_io/story_file.hpp"

#include "commands/nouns/scene_text.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/disk/encoding.hpp"
#include "scene_io/remarks.hpp"
#include "scene_io/scene_format.hpp"

#include <algorithm>

namespace troupe::scene_io {
namespace {

using namespace commands;

constexpr std::string_view story_heading =
    "# A story that Troupe has kept. It is whole if it has the line \"# end\".";
constexpr std::string_view story_end = "\n# end\n";

std::string story_start(int version) {
    return fmt::format("version {}\n{}", version, story_heading);
}

bool has_heading(std::string_view text) {
    return text.find(story_heading) != std::string_view::npos;
}

std::vector<std::string_view> players_part_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (line.starts_with("set ") || line.starts_with("quest ") ||
            line.starts_with("routine ") || line.starts_with("memory ") ||
            line.starts_with("on ")) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// Runs the lines, and returns a change that has the key of each record of the story that they
/// name. A line that no longer fits the scene, such as the profile of an NPC who is gone, costs no
/// other.
Change run_story_lines(Scene& scene, std::string_view text, const CommandTable& table,
                       Remarks& remarks) {
    Change named;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const Line line = classify_line(take_line(text));
        const auto* command = std::get_if<CommandLine>(&line);
        const auto* bad = std::get_if<BadLine>(&line);
        Outcome outcome = bad != nullptr ? bad->why : Reply{};
        if (command != nullptr) {
            outcome = table.run_in_file(command->command, scene, Attempt::last);
        }
        if (outcome.reply.kind == Reply::Kind::error) {
            remarks.add(number, Reply::warning(sentences(outcome.reply.lines.front(),
                                                         "The line was left out")));
        }
        remarks.add_for_line(number, outcome.doubts);
        Change story;
        story.clock = outcome.change.clock;
        story.of<kinds::Routines>() = std::move(outcome.change.of<kinds::Routines>());
        kinds::for_each([&]<class Kind>(Kind) {
            if (Kind::section == kinds::Section::story) {
                for (auto& edit : outcome.change.of<Kind>()) {
                    named.put<Kind>(edit.key);
                    story.put<Kind>(edit.key, std::move(edit.after));
                }
            }
        });
        write_for_good(std::move(story), scene);
    }
    return named;
}

/// What `saved` has in its story that no line has named.
Change unnamed_in(const Scene& saved, const Change& named) {
    Scene rest{.story = saved.story};
    write_for_good(named, rest);
    Change additions = difference({}, rest);
    additions.clock.reset();
    return additions;
}

} // namespace

bool StoryText::add_memories(const Scene& scene, const routines::Story& start, std::size_t most) {
    const routines::Memories& memories = scene.story.memories;
    for (auto next = memories.after(last_kept_); next != memories.end() && most > 0;
         ++next, --most) {
        last_kept_ = next->first;
        memories_ += lines_of(Entry<kinds::Memories>{next->first, next->second, scene});
    }
    for (auto next = start.memories.after(last_of_start_); next != start.memories.end() && most > 0;
         ++next, --most) {
        last_of_start_ = next->first;
        memories_ += memories.contains(next->first)
                         ? ""
                         : lines_of(Entry<kinds::Memories>{next->first, "", scene});
    }
    return most > 0;
}

std::string story_text(const Scene& scene, const routines::Story& start) {
    StoryText text;
    text.add_memories(scene, start, SIZE_MAX);
    return std::move(text).finish(scene, start);
}

std::string StoryText::finish(const Scene& scene, const routines::Story& start) && {
    std::string text = story_start(memories_.empty() ? 1 : 2) + '\n' + write_story(scene);
    for (const auto& [name, value] : start.variables) {
        text += scene.story.variables.contains(name) ? "" : fmt::format("unset {}\n", name);
    }
    for (const auto& [id, quest] : start.quests) {
        text += scene.story.quests.contains(id) ? "" : fmt::format("quest {} reset\n", id);
    }
    for (const auto& [npc, mode] : start.modes) {
        if (scene.cast.contains(npc) && !scene.story.modes.contains(npc)) {
            text += fmt::format("routine {}\n", lasting_name(scene.cast, npc));
        }
    }
    memories_.insert(0, text.append(write_habit_rules(scene))).append(story_end);
    return std::move(memories_);
}

bool is_whole_story(std::string_view text) {
    if (has_heading(text)) {
        return text.find(story_end) != std::string_view::npos;
    }
    text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
    return !story_start(1).starts_with(text) && !story_start(2).starts_with(text) &&
           text.find('\0') == std::string_view::npos;
}

bool stories_differ(std::string_view one, std::string_view other) {
    return players_part_of(one) != players_part_of(other);
}

std::string_view day_in(std::string_view text) {
    constexpr std::string_view before = "\ntime day ";
    const std::size_t start = text.find(before);
    text.remove_prefix(start == std::string_view::npos ? 0 : start + before.size());
    return start == std::string_view::npos ? "1" : take_line(text);
}

Reply carry_on(Scene& scene, std::string_view text, const std::string& file,
               const CommandTable& table) {
    const Scene saved{.town = {.routines = scene.town.routines},
                      .story = std::exchange(scene.story, {})};
    for (auto& [npc, routine] : scene.town.routines) {
        std::erase_if(routine.rules, std::mem_fn(&routines::Rule::is_from_a_habit));
    }
    Remarks remarks{file};
    Change additions = unnamed_in(saved, run_story_lines(scene, text, table, remarks));
    // The order of rules decides between equals, so those that the scene has keep theirs.
    for (const auto& entry : saved.town.routines) {
        const auto& rules = entry.second.rules;
        std::ranges::stable_sort(scene.town.routines.at(entry.first).rules, {},
                                 [&](const routines::Rule& rule) {
                                     return std::ranges::find(rules, rule.id, &routines::Rule::id);
                                 });
    }
    Reply reply = remarks.reply();
    if (!additions.empty() && has_heading(text)) {
        reply.add("The story has gained from the scene's file: " + records_in(additions));
        write_for_good(std::move(additions), scene);
    } else if (!additions.empty()) {
        // That file does not say what play has unset.
        reply.append(Reply::warning(
            sentences("The story lacks what the scene's file sets for " + records_in(additions),
                      "Set that again if it is new")));
    }
    return reply;
}

} // namespace troupe::scene_io

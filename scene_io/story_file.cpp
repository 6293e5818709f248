#include "scene_io/story_file.hpp"

#include "base/fingerprint.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/disk/encoding.hpp"
#include "scene_io/remarks.hpp"
#include "scene_io/scene_format.hpp"

#include <fmt/ranges.h>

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

/// The order of rules decides between equals, so those that `saved` has keep theirs.
void restore_order_of_rules(Scene& scene, const Scene& saved) {
    for (auto& [npc, routine] : scene.town.routines) {
        const auto& rules = routines::record_in(saved.town.routines, npc).rules;
        std::ranges::stable_sort(routine.rules, {}, [&](const routines::Rule& rule) {
            return std::ranges::find(rules, rule.id, &routines::Rule::id);
        });
    }
}

} // namespace

std::size_t story_size(const Scene& scene) {
    return scene.story.memories.size() + scene.town.routines.size() +
           scene.story.households.size() + scene.story.variables.size();
}

template <class Key>
bool StoryText::Lines<Key>::add(const auto& table, std::size_t most, const auto& lines_for) {
    if (is_whole) {
        return false;
    }
    auto next = last ? table.upper_bound(*last) : table.begin();
    const bool has_more = next != table.end();
    for (; next != table.end() && most > 0; ++next, --most) {
        last = next->first;
        text += lines_for(next->first, next->second);
    }
    is_whole = next == table.end();
    return has_more;
}

bool StoryText::add_piece(const Scene& scene, const routines::Story& start, std::size_t most) {
    const routines::Story& story = scene.story;
    const auto remembered = [&](const routines::Recollection& key, const std::string& value) {
        return lines_of(Entry<kinds::Memories>{key, value, scene});
    };
    const auto forgotten = [&](const routines::Recollection& key, const std::string& /*value*/) {
        return story.memories.contains(key) ? "" : remembered(key, "");
    };
    const auto habit_rules = [&](NpcNumber npc, const routines::Routine& routine) {
        return habit_lines_of({npc, routine, scene});
    };
    const auto housed = [&](NpcNumber npc, const routines::Household& household) {
        return lines_of(Entry<kinds::Households>{npc, household, scene});
    };
    const auto unset = [&](const std::string& name, const std::string& /*value*/) {
        return story.variables.contains(name) ? "" : fmt::format("unset {}\n", name);
    };
    const auto set = [&](const std::string& name, const std::string& value) {
        return lines_of(Entry<kinds::Variables>{name, value, scene});
    };
    // An NPC's lines take look-ups in the cast and the places, and so about four times as long.
    const std::size_t most_npcs = std::max<std::size_t>(most / 4, 1);
    if (memories_.add(story.memories, most, remembered) ||
        forgotten_.add(start.memories, most, forgotten) ||
        habit_rules_.add(scene.town.routines, most_npcs, habit_rules) ||
        households_.add(story.households, most_npcs, housed) ||
        unset_.add(start.variables, most, unset)) {
        return false;
    }
    variables_.add(story.variables, most, set);
    return variables_.is_whole;
}

std::string story_text(const Scene& scene, const routines::Story& start) {
    StoryText text;
    while (!text.add_piece(scene, start, SIZE_MAX)) {
    }
    return std::move(text).finish(scene, start);
}

std::string StoryText::finish(const Scene& scene, const routines::Story& start) && {
    std::string records = clock_lines(scene);
    kinds::for_each([&]<class Kind>(Kind) {
        if constexpr (std::is_same_v<Kind, kinds::Variables>) {
            records += variables_.text;
        } else if constexpr (std::is_same_v<Kind, kinds::Households>) {
            records += households_.text;
        } else if constexpr (Kind::section == kinds::Section::story &&
                             !std::is_same_v<Kind, kinds::Memories>) {
            for (const auto& [key, record] : Kind::table(scene)) {
                records += lines_of(Entry<Kind>{key, record, scene});
            }
        }
    });
    std::string text = story_start(memories_.text.empty() && forgotten_.text.empty() ? 1 : 2);
    text.append(records.empty() ? "\n" : "\n\n").append(records).append(unset_.text);
    for (const auto& [id, quest] : start.quests) {
        text += scene.story.quests.contains(id) ? "" : fmt::format("quest {} reset\n", id);
    }
    for (const auto& [npc, mode] : start.modes) {
        if (scene.cast.contains(npc) && !scene.story.modes.contains(npc)) {
            text += fmt::format("routine {}\n", lasting_name(scene.cast, npc));
        }
    }
    text.append(habit_rules_.text.empty() ? "" : "\n").append(habit_rules_.text);
    // Memories may take megabytes, so they stay in the block that they have.
    memories_.text.insert(0, text).append(forgotten_.text).append(story_end);
    return std::move(memories_.text);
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

std::uint64_t fingerprint_of_play(std::string_view text) {
    return fingerprint_of(fmt::to_string(fmt::join(players_part_of(text), "\n")));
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
    restore_order_of_rules(scene, saved);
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

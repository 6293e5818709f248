#include "scene_io/story_keeper.hpp"

#include "base/text.hpp"
#include "commands/nouns/scene_text.hpp"
#include "scene_io/disk/encoding.hpp"
#include "scene_io/remarks.hpp"
#include "scene_io/scene_format.hpp"

namespace troupe::scene_io {

using namespace commands;

Reply StoryKeeper::note_save(std::string_view name) {
    stage_.add_title(lower_case(name));
    try {
        remove_file(folder_.story_file(stage_.map(), name));
    } catch (const FileError& error) {
        return Reply::warning(fmt::format("Cannot delete its old story: {}", mark(error.what())));
    }
    return {};
}

// A line that no longer fits the scene, such as the profile of an NPC who is gone, costs no other.
Reply StoryKeeper::resume(Scene& scene, std::string_view name, const CommandTable& table) const {
    const fs::path path = folder_.story_file(stage_.map(), name);
    if (!file_exists(path)) {
        return {};
    }
    std::string text;
    try {
        text = read_text(path, largest_scene);
    } catch (const FileError& error) {
        return Reply::warning(fmt::format("The story starts over, since {} cannot be read: {}",
                                          mark(text_from(path)), error.what()));
    }
    Remarks remarks{text_from(path.filename())};
    scene.story = {};
    const auto saved_routines = scene.town.routines;
    for (auto& [npc, routine] : scene.town.routines) {
        std::erase_if(routine.rules, std::mem_fn(&routines::Rule::is_from_a_habit));
    }
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const Line line = classify_line(take_line(rest));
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
        Change story;
        story.clock = outcome.change.clock;
        kinds::for_each([&]<class Kind>(Kind) {
            if (Kind::section == kinds::Section::story || std::is_same_v<Kind, kinds::Routines>) {
                story.of<Kind>() = std::move(outcome.change.of<Kind>());
            }
        });
        write_for_good(std::move(story), scene);
    }
    // The order of rules decides between equals, so those that the scene has keep theirs.
    for (const auto& entry : saved_routines) {
        const auto& saved = entry.second.rules;
        std::ranges::stable_sort(scene.town.routines.at(entry.first).rules, {},
                                 [&](const routines::Rule& rule) {
                                     return std::ranges::find(saved, rule.id, &routines::Rule::id);
                                 });
    }
    return remarks.reply();
}

StoryKeeper::Version StoryKeeper::version() const {
    const Scene& scene = stage_.scene();
    return {stage_.story_revision(),
            scene.town.routines.empty() ? 0 : scene.story.clock.now() / routines::one_hour};
}

Reply StoryKeeper::keep() {
    kept_ = version();
    due_.reset();
    try {
        const auto name =
            stage_.titles().empty() ? std::nullopt : folder_.automatic_scene(stage_.map());
        if (!name || !stage_.titles().contains(lower_case(*name))) {
            return {};
        }
        const fs::path path = folder_.story_file(stage_.map(), *name);
        if (stage_.scene().has_daily_life()) {
            replace_file(path,
                         fmt::format("version {}\n{}{}", scene_version, write_story(stage_.scene()),
                                     write_habit_rules(stage_.scene())),
                         Backup::keep);
        } else {
            remove_file(path);
        }
    } catch (const FileError& error) {
        kept_.reset();
        return Reply::warning(fmt::format("Cannot keep the story: {}", mark(error.what())));
    }
    return {};
}

Reply StoryKeeper::tick() {
    constexpr Time delay{30'000};
    if (kept_ == version()) {
        return {};
    }
    due_ = due_.value_or(stage_.live().now + delay);
    if (stage_.live().now < *due_) {
        return {};
    }
    // Admins are told once.
    Reply trouble = keep();
    return std::exchange(failing_, !trouble.lines.empty()) ? Reply{} : trouble;
}

} // namespace troupe::scene_io

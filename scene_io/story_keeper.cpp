#include "scene_io/story_keeper.hpp"

#include "base/fingerprint.hpp"
#include "base/text.hpp"
#include "scene_io/disk/encoding.hpp"
#include "scene_io/story_file.hpp"

namespace troupe::scene_io {
namespace {

Reply reporting_trouble(const auto& work) {
    try {
        return work();
    } catch (const FileError& error) {
        return Reply::warning(fmt::format("Cannot keep the story: {}", mark(error.what())));
    }
}

Reply tell_of_kept_story(const std::string& title, const Version& version) {
    return Reply::ok(sentences(
        fmt::format("The story of {} so far is kept, dated {}", mark(title), mark(version.date)),
        mark(fmt::format("/npc scene resume {} {}", title, version.serial)) + " brings it back"));
}

struct FoundStory {
    std::string file;
    Guess guess;
    std::string text;
};

std::optional<FoundStory> whole_story_in(const fs::path& path) {
    try {
        FoundStory story{.file = text_from(path.filename())};
        story.text = read_text(path, largest_scene, &story.guess);
        return is_whole_story(story.text) ? std::optional{std::move(story)} : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::optional<FoundStory> last_good_story(const Versions& versions) {
    for (const Version& version : versions.list()) {
        if (auto story = version.text() ? whole_story_in(version.path) : std::nullopt) {
            return story;
        }
    }
    return whole_story_in(with_suffix(versions.file(), ".bak"));
}

} // namespace

StoryKeeper::Revision StoryKeeper::revision() const {
    const stage::Scene& scene = stage_.scene();
    return {stage_.story_revision(),
            scene.town.routines.empty() ? 0 : scene.story.clock.now() / routines::one_hour};
}

std::optional<std::string> StoryKeeper::automatic_title() const {
    const auto name =
        stage_.titles().empty() ? std::nullopt : folder_.automatic_scene(stage_.map());
    return name && stage_.titles().contains(lower_case(*name)) ? std::optional{lower_case(*name)}
                                                               : std::nullopt;
}

std::string StoryKeeper::running_text(const std::string& title) const {
    const auto start = starts_.find(title);
    return story_text(stage_.scene(), start != starts_.end() ? start->second : routines::Story{});
}

void StoryKeeper::note_start(const std::string& title, const routines::Story& story) {
    starts_.insert_or_assign(title, story);
    latest_title_ = title;
    plays_at_start_ = stage_.story_revision() - stage_.revision();
}

Reply StoryKeeper::keep_played(Version::Reason reason) {
    if (stage_.story_revision() - stage_.revision() == plays_at_start_ || stage_.titles().empty()) {
        return {};
    }
    const std::string title =
        stage_.titles().contains(latest_title_) ? latest_title_ : *stage_.titles().begin();
    const std::string text = running_text(title);
    if (!stories_differ(text,
                        story_text({.cast = stage_.scene().cast, .story = starts_[title]}, {}))) {
        return {};
    }
    const Versions versions = folder_.story_of(stage_.map(), title);
    const std::vector<Version> kept = versions.list();
    if (reason == Version::Reason::saved && !kept.empty() &&
        !stories_differ(text, kept.front().text().value_or(""))) {
        return {};
    }
    return tell_of_kept_story(title, versions.keep(text, reason));
}

Reply StoryKeeper::put_away() {
    return reporting_trouble(
        [&] { return automatic_title() ? keep() : keep_played(Version::Reason::replaced); });
}

Reply StoryKeeper::spare(const std::string& title, const Versions& versions,
                         std::string_view successor) {
    const auto present = versions.present();
    if (!present || present == successor ||
        forerunner_ == std::pair{fingerprint_of(*present), stage_.loads()}) {
        return {};
    }
    const std::string text = decode_text(*present);
    if (!is_whole_story(text)) {
        return {};
    }
    if (!stories_differ(text, successor) && day_in(text) == day_in(successor)) {
        versions.keep(*present, Version::Reason::minor);
        return {};
    }
    return tell_of_kept_story(title, versions.keep(*present, Version::Reason::replaced));
}

Reply StoryKeeper::start_over(const stage::Scene& scene, const std::string& title) {
    note_start(title, scene.story);
    forerunner_.reset();
    return reporting_trouble([&] {
        const bool is_automatic =
            lower_case(folder_.automatic_scene(stage_.map()).value_or("")) == title;
        return is_automatic
                   ? spare(title, folder_.story_of(stage_.map(), title), story_text(scene, {}))
                   : Reply{};
    });
}

Reply StoryKeeper::resume(stage::Scene& scene, const std::string& title,
                          const std::optional<std::string>& chosen,
                          const commands::CommandTable& table) {
    const Versions versions = folder_.story_of(stage_.map(), title);
    note_start(title, scene.story);
    forerunner_.reset();
    if (!chosen && !file_exists(versions.file())) {
        return {};
    }
    Reply reply;
    auto story = chosen ? FoundStory{.file = text_from(versions.file().filename())}
                        : whole_story_in(versions.file());
    if (chosen) {
        story->text = decode_text(*chosen, &story->guess);
    } else if (!story) {
        story = last_good_story(versions);
        reply = Reply::warning(sentences(
            fmt::format("The story in {} is cut short or cannot be read",
                        mark(text_from(versions.file()))),
            story ? "It goes on from the last good one, " + mark(story->file) : "It starts over"));
    }
    if (story) {
        reply.append(carry_on(scene, story->text, story->file, table));
        reply.append(warning_of(story->guess, story->file));
    }
    // A file of which lines were left out is the only one that has them.
    if (chosen || reply.kind != Reply::Kind::ok) {
        reply.append(reporting_trouble(
            [&] { return spare(title, versions, story_text(scene, starts_[title])); }));
    } else {
        reply.append(reporting_trouble([&] {
            forerunner_ = {fingerprint_of(versions.present().value_or("")), stage_.loads() + 1};
            return Reply{};
        }));
    }
    return reply;
}

Reply StoryKeeper::note_save(const std::string& title) {
    note_start(title, stage_.scene().story);
    return reporting_trouble([&] {
        const Versions versions = folder_.story_of(stage_.map(), title);
        Reply reply = spare(title, versions, running_text(title));
        remove_file(versions.file());
        return reply;
    });
}

void StoryKeeper::write(const Versions& versions, const std::string& text) {
    const auto present = versions.present();
    const std::uint64_t before = fingerprint_of(present.value_or(""));
    const bool is_whole = present && is_whole_story(decode_text(*present));
    const bool goes_on = forerunner_ == std::pair{before, stage_.loads()};
    // Two servers that take turns at the file keep one story each, and push out no others.
    if (present && !goes_on && forerunner_ && forerunner_->second == stage_.loads()) {
        if (const auto earlier = std::exchange(rival_, before)) {
            versions.relabel(*earlier, Version::Reason::saved);
        }
    }
    versions.write(text, Version::Reason::saved, is_whole ? Backup::keep : Backup::none);
    // The passing of hours alone makes no further version.
    if (goes_on && present != text && !stories_differ(*present, text)) {
        versions.drop(before);
    }
    forerunner_ = {fingerprint_of(text), stage_.loads()};
}

Reply StoryKeeper::keep() {
    kept_.reset();
    due_.reset();
    return reporting_trouble([&] {
        Reply reply;
        if (const auto title = automatic_title()) {
            const Versions versions = folder_.story_of(stage_.map(), *title);
            const std::string text = running_text(*title);
            reply = spare(*title, versions, text);
            // Another server would be news at each turn.
            reply = rival_ ? Reply{} : reply;
            const bool has_story =
                stage_.scene().has_daily_life() || starts_[*title] != routines::Story{};
            has_story ? write(versions, text) : remove_file(versions.file());
        } else {
            keep_played(Version::Reason::saved);
        }
        kept_ = revision();
        return reply;
    });
}

Reply StoryKeeper::tick() {
    constexpr Time delay{30'000};
    if (kept_ == revision()) {
        return {};
    }
    due_ = due_.value_or(stage_.live().now + delay);
    if (stage_.live().now < *due_) {
        return {};
    }
    // Admins are told once.
    Reply trouble = keep();
    return std::exchange(failing_, trouble.kind != Reply::Kind::ok) ? Reply{} : trouble;
}

} // namespace troupe::scene_io

#include "scene_io/story_keeper.hpp"

#include "base/fingerprint.hpp"
#include "base/text.hpp"
#include "scene_io/disk/encoding.hpp"

namespace troupe::scene_io {
namespace {

/// Their lines take about half a millisecond to make.
constexpr std::size_t records_a_frame = 1000;
/// From this size on, a story's text takes too long for one frame.
constexpr std::size_t large_story = 2000;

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
        mark_command("scene resume {} {}", title, version.serial) + " brings it back"));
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
    return story_text(stage_.scene(),
                      start != starts_.end() ? start->second.story : routines::Story{});
}

void StoryKeeper::note_start(const std::string& title, const stage::Scene& scene) {
    finish_writing();
    starts_.insert_or_assign(title, Start{scene.story, fingerprint_of_play(story_text(scene, {}))});
    latest_title_ = title;
    plays_at_start_ = plays();
}

std::optional<std::string> StoryKeeper::played_title() const {
    if (plays() == plays_at_start_ || stage_.titles().empty()) {
        return std::nullopt;
    }
    return stage_.titles().contains(latest_title_) ? latest_title_ : *stage_.titles().begin();
}

Reply StoryKeeper::keep_played(Version::Reason reason) {
    const auto title = played_title();
    return title ? store_version(*title, running_text(*title), reason) : Reply{};
}

Reply StoryKeeper::store_version(const std::string& title, const std::string& text,
                                 Version::Reason reason) {
    if (fingerprint_of_play(text) == starts_[title].fingerprint) {
        return {};
    }
    const Versions versions = folder_.story_of(map_, title);
    const std::vector<Version> kept = versions.list();
    if (reason == Version::Reason::saved && !kept.empty() &&
        !stories_differ(text, kept.front().text().value_or(""))) {
        return {};
    }
    return tell_of_kept_story(title, versions.keep(text, reason));
}

Reply StoryKeeper::finish_writing() {
    Reply reply = writing_.valid() ? writing_.get() : Reply{};
    if (reply.kind != Reply::Kind::ok) {
        kept_.reset();
    }
    unfinished_.reset();
    map_ = stage_.map();
    loads_ = stage_.loads();
    return reply;
}

Reply StoryKeeper::put_away() {
    Reply reply = finish_writing();
    reply.append(reporting_trouble(
        [&] { return automatic_title() ? keep() : keep_played(Version::Reason::replaced); }));
    return reply;
}

Reply StoryKeeper::spare(const std::string& title, const Versions& versions,
                         std::string_view successor) {
    const auto present = versions.present();
    if (!present || present == successor ||
        forerunner_ == Forerunner{fingerprint_of(*present), loads_}) {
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
    note_start(title, scene);
    forerunner_.reset();
    return reporting_trouble([&] {
        const bool is_automatic =
            lower_case(folder_.automatic_scene(stage_.map()).value_or("")) == title;
        return is_automatic ? spare(title, folder_.story_of(map_, title), story_text(scene, {}))
                            : Reply{};
    });
}

Reply StoryKeeper::resume(stage::Scene& scene, const std::string& title,
                          const std::optional<std::string>& chosen,
                          const commands::CommandTable& table) {
    note_start(title, scene);
    const Versions versions = folder_.story_of(map_, title);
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
            [&] { return spare(title, versions, story_text(scene, starts_[title].story)); }));
    } else {
        reply.append(reporting_trouble([&] {
            forerunner_ = Forerunner{fingerprint_of(versions.present().value_or("")), loads_ + 1};
            return Reply{};
        }));
    }
    return reply;
}

Reply StoryKeeper::note_save(const std::string& title) {
    note_start(title, stage_.scene());
    return reporting_trouble([&] {
        const Versions versions = folder_.story_of(map_, title);
        Reply reply = spare(title, versions, running_text(title));
        remove_file(versions.file());
        return reply;
    });
}

void StoryKeeper::write(const Versions& versions, const std::string& text) {
    const auto present = versions.present();
    const std::uint64_t before = fingerprint_of(present.value_or(""));
    const bool is_whole = present && is_whole_story(decode_text(*present));
    const bool goes_on = forerunner_ == Forerunner{before, loads_};
    // Two servers that take turns at the file keep one story each, and push out no others.
    if (present && !goes_on && forerunner_ && forerunner_->loads == loads_) {
        if (const auto earlier = std::exchange(rival_, before)) {
            versions.relabel(*earlier, Version::Reason::saved);
        }
    }
    versions.write(text, Version::Reason::saved, is_whole ? Backup::keep : Backup::none);
    // The passing of hours alone makes no further version.
    if (goes_on && present != text && !stories_differ(*present, text)) {
        versions.drop(before);
    }
    forerunner_ = Forerunner{fingerprint_of(text), loads_};
}

bool StoryKeeper::has_story(const std::string& title) {
    return stage_.scene().has_daily_life() || starts_[title].story != routines::Story{};
}

Reply StoryKeeper::store(const std::string& title, const std::string& text, bool is_worth_a_file) {
    const Versions versions = folder_.story_of(map_, title);
    Reply reply = spare(title, versions, text);
    // Another server would be news at each turn.
    if (rival_) {
        reply = {};
    }
    if (is_worth_a_file) {
        write(versions, text);
    } else {
        remove_file(versions.file());
    }
    return reply;
}

Reply StoryKeeper::keep() {
    kept_.reset();
    due_.reset();
    return reporting_trouble([&] {
        Reply reply;
        if (const auto title = automatic_title()) {
            reply = store(*title, running_text(*title), has_story(*title));
        } else {
            keep_played(Version::Reason::saved);
        }
        kept_ = revision();
        return reply;
    });
}

void StoryKeeper::start_writing(Unfinished story, const routines::Story& start) {
    kept_ = story.revision;
    auto write_story = [this, title = story.title, is_automatic = story.is_automatic,
                        text = std::move(story.text).finish(stage_.scene(), start)] {
        return reporting_trouble([&] {
            if (is_automatic) {
                return store(title, text, true);
            }
            store_version(title, text, Version::Reason::saved);
            return Reply{};
        });
    };
    writing_ = std::async(std::launch::async, std::move(write_story));
}

Reply StoryKeeper::keep_gradually() {
    if (!unfinished_) {
        due_.reset();
        const auto automatic = automatic_title();
        if (const auto title = automatic ? automatic : played_title()) {
            unfinished_ = {*title, automatic.has_value(), revision()};
        } else {
            kept_ = revision();
        }
    } else if (const routines::Story& start = starts_[unfinished_->title].story;
               unfinished_->text.add_piece(stage_.scene(), start, records_a_frame)) {
        start_writing(std::move(*std::exchange(unfinished_, std::nullopt)), start);
    }
    return {};
}

Reply StoryKeeper::tick() {
    constexpr Time delay{30'000};
    // Admins are told once.
    const auto told_once = [this](const Reply& trouble) {
        return std::exchange(failing_, trouble.kind != Reply::Kind::ok) ? Reply{} : trouble;
    };
    if (writing_.valid()) {
        return writing_.wait_for(Time{}) == std::future_status::ready ? told_once(finish_writing())
                                                                      : Reply{};
    }
    // The undoing of a load has put another story on the stage.
    if (loads_ != stage_.loads() || map_ != stage_.map()) {
        finish_writing();
    }
    if (!unfinished_) {
        if (kept_ == revision()) {
            return {};
        }
        due_ = due_.value_or(stage_.live().now + delay);
        if (stage_.live().now < *due_) {
            return {};
        }
        if (story_size(stage_.scene()) < large_story) {
            return told_once(keep());
        }
    }
    const Reply trouble = reporting_trouble([this] { return keep_gradually(); });
    return trouble.lines.empty() ? trouble : told_once(trouble);
}

} // namespace troupe::scene_io

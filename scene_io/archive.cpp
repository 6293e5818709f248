#include "scene_io/archive.hpp"

#include "base/fingerprint.hpp"
#include "base/text.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/scene_format.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/merge.hpp"
#include "stage/scene/moving.hpp"

#include <utility>

namespace troupe::scene_io {
namespace {

using commands::describe_scene;

constexpr Time recovery_delay{30'000};

Reply followed_by(Reply remarks, std::string line) {
    remarks.add(std::move(line));
    return remarks;
}

Reply damaged(const Version& version) {
    return Reply::error(
        fmt::format("The kept file {} has been damaged", mark(text_from(version.path))));
}

/// 0 if it cannot be read.
std::uint64_t read_fingerprint(const fs::path& path) {
    try {
        return fingerprint_of(read_start(path, largest_scene + 1));
    } catch (const FileError&) {
        return 0;
    }
}

/// For a version that was brought back, and may have been pushed out by what it replaced.
Reply keep_again(const Versions& versions, const std::optional<Version>& version,
                 const std::optional<std::string>& text) {
    try {
        if (version && text && !versions.with(version->fingerprint)) {
            versions.keep(*text, version->reason);
        }
    } catch (const FileError& error) {
        return Reply::warning(
            fmt::format("Cannot keep that version, so save it now: {}", error.what()));
    }
    return {};
}

} // namespace

Archive::Archive(fs::path data_folder, stage::Stage& stage, const commands::CommandTable& table,
                 Log log)
    : folder_{std::move(data_folder)}, stage_{stage}, table_{table}, log_{std::move(log)},
      recovery_{folder_, stage.map()}, story_{folder_, stage} {}

Reply Archive::save(std::string_view name) {
    Reply reply = write(name, stage_.scene(), true);
    if (reply.kind != Reply::Kind::error) {
        note_kept();
        saved_work_ = stage_.work_revision();
        stage_.add_title(lower_case(name));
        reply.append(logged(story_.note_save(lower_case(name))));
        try {
            recovery_.note_save();
        } catch (const FileError& error) {
            log_(Reply::warning(
                fmt::format("Cannot mark {} as saved: {}", mark(recovery_.name()), error.what())));
        }
    }
    return reply;
}

Reply Archive::save_part(std::string_view name, const stage::Scene& part) {
    return write(name, part, false);
}

Reply Archive::write(std::string_view name, const stage::Scene& scene, bool is_whole_stage) {
    const Versions versions = folder_.versions_of(name);
    const SceneFile file = scene_file_at(versions.file());
    const bool replaces = file_exists(file.path);
    bool is_other_work = false;
    bool has_backup = false;
    try {
        const std::string text = text_of(scene);
        if (const auto old = versions.present(); old && old != text) {
            is_other_work = seen_[file.title] != fingerprint_of(*old) ||
                            stage_.titles().contains(file.title) != is_whole_stage;
        }
        has_backup = versions.write(text, Version::Reason::saved, Backup::keep);
        seen_[file.title] = fingerprint_of(text);
    } catch (const FileError& error) {
        return logged(Reply::error(
            sentences(fmt::format("Cannot save {}: {}", mark(text_from(file.path)), error.what()),
                      replaces ? "The old file is as it was, and so is the stage"
                               : "The stage is as it was")));
    }
    const std::string backup = text_from(file.path.filename()) + ".bak";
    Reply reply = Reply::ok(
        sentences(fmt::format("Saved scene {}: {}", mark(file.name), describe_scene(scene)),
                  has_backup ? fmt::format("The version before is {}", mark(backup)) : ""));
    if (is_other_work) {
        reply.append(Reply::warning(
            sentences(is_whole_stage ? "That replaced a scene which this stage did not come from"
                                     : "That replaced a scene which was not this part",
                      fmt::format("It is kept, and {} shows how to bring it back",
                                  mark_command("scene versions {}", file.name)))));
    }
    return logged(std::move(reply));
}

ReadScene Archive::read(const SceneFile& file) const {
    if (file.version && !file.version->text()) {
        return {.remarks = damaged(*file.version)};
    }
    ReadScene read = read_scene(file.path, table_, stage_);
    const Versions versions = folder_.versions_of(file.title);
    if (file.path == versions.file() && read_fingerprint(file.path) != 0 &&
        versions.is_cut_short(*versions.present())) {
        read.remarks.append(Reply::warning(
            sentences(fmt::format("{} has only the start of what was last saved",
                                  mark(text_from(file.path.filename()))),
                      mark_command("scene load {}--1", file.name) +
                          " loads all of it. If you shortened it yourself, save it again")));
    }
    return read;
}

Reply Archive::load(const SceneFile& file, const std::optional<stage::Author>& author) {
    return replace_stage(file, author,
                         [&](stage::Scene& scene) { return story_.start_over(scene, file.title); });
}

Reply Archive::resume(const SceneFile& file, const std::optional<Version>& story,
                      const std::optional<stage::Author>& author) {
    // Read first: keeping the running story may push that version out.
    const auto text = story ? story->text() : std::nullopt;
    if (story && !text) {
        return damaged(*story);
    }
    Reply reply = replace_stage(file, author, [&](stage::Scene& scene) {
        return story_.resume(scene, file.title, text, table_);
    });
    reply.append(keep_again(folder_.story_of(stage_.map(), file.title), story, text));
    return reply;
}

Reply Archive::replace_stage(const SceneFile& file, const std::optional<stage::Author>& author,
                             const std::function<Reply(stage::Scene&)>& choose_story) {
    // Read first: the file may be the recovery scene that is about to be written anew.
    auto [scene, reply] = read(file);
    if (!scene) {
        return logged(
            followed_by(std::move(reply), "Nothing was loaded, and the stage is as it was"));
    }
    const std::uint64_t fingerprint = read_fingerprint(file.path);
    const auto text = file.version ? file.version->text() : std::nullopt;
    const bool had_work = has_work_to_keep() && !stage_.scene().empty();
    if (file.title == lower_case(recovery_.name()) && had_work) {
        recovery_.set_aside();
    }
    Reply trouble = keep_before_replacing(
        sentences("Nothing was loaded", "Load it again to give up that work"));
    if (trouble.kind == Reply::Kind::error) {
        return trouble;
    }
    recovery_.note_load(fingerprint);
    Reply story = story_.put_away();
    story.append(choose_story(*scene));
    take_stage(*scene, author, file.title);
    seen_[file.title] = file.version ? read_fingerprint(folder_.path_of(file.title)) : fingerprint;

    reply.add(fmt::format("Loaded scene {}: {}", mark(file.name), describe_scene(*scene)));
    reply.append(std::move(story));
    reply.append(keep_again(folder_.versions_of(file.title), file.version, text));
    log_(reply);
    reply.append(had_work && trouble.lines.empty() ? where_work_is() : trouble);
    return std::move(reply);
}

Reply Archive::clear(const stage::Author& author) {
    if (stage_.scene().empty()) {
        return Reply::ok("The stage is empty already");
    }
    const bool had_work = has_work_to_keep();
    Reply trouble = keep_before_replacing(
        sentences("Nothing was cleared", "Clear it again to give up that work"));
    if (trouble.kind == Reply::Kind::error) {
        return trouble;
    }
    Reply reply = Reply::ok(sentences("Cleared the stage of " + describe_scene(stage_.scene()),
                                      mark("/npc undo") + " brings them back"));
    reply.append(story_.put_away());
    recovery_.note_load(std::nullopt);
    take_stage({}, author, "");
    log_(reply);
    reply.append(had_work && trouble.lines.empty() ? where_work_is() : trouble);
    return reply;
}

Reply Archive::keep_before_replacing(std::string refusal) {
    Reply trouble = keep_unsaved_work(true);
    if (!trouble.lines.empty() &&
        std::exchange(refused_at_, stage_.revision()) != stage_.revision()) {
        trouble.append(Reply::error(std::move(refusal)));
    } else {
        recovery_.set_aside();
    }
    return trouble;
}

void Archive::take_stage(const stage::Scene& scene, const std::optional<stage::Author>& author,
                         const std::string& title) {
    stage_.replace(scene, author, title);
    note_kept();
    saved_work_ = stage_.work_revision();
}

Reply Archive::where_work_is() const {
    return Reply::ok(fmt::format("Your unsaved work is kept as {}", mark(recovery_.name())));
}

Reply Archive::merge(const SceneFile& file, const stage::Author& author,
                     const std::optional<Placement>& first_mark) {
    constexpr const char* unchanged = "Nothing was merged, and the stage is as it was";
    auto [scene, reply] = read(file);
    if (!scene) {
        return logged(followed_by(std::move(reply), unchanged));
    }
    if (const Verdict objection = first_mark ? move_scene(*scene, *first_mark) : Verdict{}) {
        return logged(followed_by(refused_for(*objection), unchanged));
    }
    auto [change, report] = stage::merge(stage_.scene(), *scene);
    if (const auto flaws = flaws_after(change, stage_.scene(), stage_.limits()); !flaws.empty()) {
        return logged(followed_by(Reply::error(flaws.front().fault), unchanged));
    }
    stage_.apply(std::move(change), author);
    reply.add(fmt::format("Merged scene {}: {}", mark(file.name), describe_scene(*scene)));
    reply.append(std::move(report));
    return logged(std::move(reply));
}

Reply Archive::begin_map(std::string_view map) {
    stage_.reset(map);
    note_kept();
    folder_.tidy();
    saved_work_ = stage_.work_revision();
    recovery_ = Recovery{folder_, stage_.map()};
    notice_ = look_for_unsaved_work();
    try {
        const auto name = folder_.automatic_scene(stage_.map());
        Reply reply =
            name ? resume(scene_file_at(folder_.path_of(*name)), std::nullopt, std::nullopt)
                 : Reply{};
        return reply.kind == Reply::Kind::ok ? Reply{} : reply;
    } catch (const FileError& error) {
        return logged(Reply::error(
            fmt::format("Cannot tell this map's automatic scene: {}", mark(error.what()))));
    }
}

Reply Archive::look_for_unsaved_work() {
    std::string automatic;
    try {
        automatic = folder_.automatic_scene(stage_.map()).value_or("");
        recovery_.take_in_old_files(automatic);
    } catch (const FileError& error) {
        log_(Reply::warning(fmt::format("Cannot take in the older files of {}: {}",
                                        mark(recovery_.name()), error.what())));
    }
    // An automatic scene's story has the clock already.
    const auto work = recovery_.unsaved_work(automatic.empty());
    if (!work) {
        return {};
    }
    return logged(
        Reply::ok(sentences("This map has unsaved work from an earlier visit",
                            mark_command("scene load {}", work->name) + " brings it back")));
}

Reply Archive::end_map() {
    Reply trouble = keep_unsaved_work(true);
    trouble.append(logged(story_.put_away()));
    recovery_.set_aside();
    stage_.reset(stage_.map());
    note_kept();
    return trouble;
}

Reply Archive::tick() {
    Reply trouble = logged(story_.tick());
    trouble.append(tick_recovery());
    return trouble;
}

Reply Archive::tick_recovery() {
    if (!has_work_to_keep()) {
        return {};
    }
    if (!recovery_due_) {
        recovery_due_ = stage_.live().now + recovery_delay;
    }
    if (stage_.live().now < *recovery_due_) {
        return {};
    }
    recovery_due_.reset();
    // It is tried again and again, but admins are told once.
    const bool known = recovery_failing_;
    Reply trouble = keep_unsaved_work(false);
    return known ? Reply{} : trouble;
}

std::string Archive::text_of(const stage::Scene& scene) const {
    std::string text = write_scene(scene, stage_.map());
    if (text.size() > largest_scene) {
        throw FileError{"It would be larger than 16 MiB, and so could not be loaded"};
    }
    return text;
}

void Archive::note_kept() {
    kept_revision_ = stage_.revision();
    kept_story_revision_ = stage_.story_revision();
    recovery_due_.reset();
    recovery_failing_ = false;
}

Reply Archive::keep_unsaved_work(bool for_the_last_time) {
    const bool has_gone_on = for_the_last_time && recovery_.has_this_stage() &&
                             stage_.story_revision() != kept_story_revision_;
    // An empty stage has no work in it, and would only push out a recovery that has.
    if ((has_work_to_keep() || has_gone_on) && !stage_.scene().empty()) {
        try {
            const bool is_minor = stage_.work_revision() == saved_work_;
            recovery_.write(text_of(stage_.scene()),
                            is_minor ? Version::Reason::minor : Version::Reason::saved,
                            stage_.removals());
        } catch (const FileError& error) {
            recovery_failing_ = true;
            return logged(Reply::warning(fmt::format("Cannot keep unsaved work as {}: {}",
                                                     mark(recovery_.name()), error.what())));
        }
        log_(Reply::ok(fmt::format("Saved unsaved work as scene {}", mark(recovery_.name()))));
    }
    note_kept();
    return {};
}

Reply Archive::logged(Reply reply) const {
    log_(reply);
    return reply;
}

} // namespace troupe::scene_io

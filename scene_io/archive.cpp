#include "scene_io/archive.hpp"

#include "base/text.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/scene_format.hpp"
#include "scene_io/scene_reader.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/merge.hpp"

#include <utility>

namespace troupe::scene_io {
namespace {

using commands::describe_scene;

constexpr Time recovery_delay{30'000};

std::string name_of(const fs::path& path) {
    return mark(text_from(path.stem()));
}

Reply followed_by(Reply remarks, std::string line) {
    remarks.add(std::move(line));
    return remarks;
}

} // namespace

Archive::Archive(fs::path data_folder, stage::Stage& stage, const commands::CommandTable& table,
                 Log log)
    : folder_{std::move(data_folder)}, stage_{stage}, table_{table}, log_{std::move(log)},
      recovery_{folder_, stage.map()}, story_{folder_, stage} {}

Reply Archive::save(std::string_view name) {
    Reply reply = save_part(name, stage_.scene());
    if (reply.kind == Reply::Kind::ok) {
        note_kept();
        reply.append(logged(story_.note_save(name)));
    }
    return reply;
}

Reply Archive::save_part(std::string_view name, const stage::Scene& part) {
    const fs::path path = folder_.path_of(name);
    const bool replaces = file_exists(path);
    try {
        replace_file(path, text_of(part), Backup::keep);
    } catch (const FileError& error) {
        return logged(Reply::error(
            sentences(fmt::format("Cannot save {}: {}", mark(text_from(path)), error.what()),
                      replaces ? "The old file is as it was, and so is the stage"
                               : "The stage is as it was")));
    }
    const std::string backup = text_from(path.filename()) + ".bak";
    return logged(Reply::ok(
        sentences(fmt::format("Saved scene {}: {}", name_of(path), describe_scene(part)),
                  replaces ? fmt::format("The version before is {}", mark(backup)) : "")));
}

Reply Archive::load(const fs::path& path, const std::optional<stage::Author>& author) {
    return load(path, author, Story::as_saved);
}

Reply Archive::load(const fs::path& path, const std::optional<stage::Author>& author, Story story) {
    // Read first: the file may be the recovery scene that is about to be written anew.
    auto [scene, reply] = read_scene(path, table_, stage_);
    if (!scene) {
        return logged(
            followed_by(std::move(reply), "Nothing was loaded, and the stage is as it was"));
    }
    const bool had_work = has_work_to_keep() && !stage_.scene().empty();
    if (path == folder_.path_of(recovery_.name())) {
        recovery_.set_aside();
    }
    Reply trouble = keep_unsaved_work();
    if (!trouble.lines.empty() &&
        std::exchange(load_refused_at_, stage_.revision()) != stage_.revision()) {
        trouble.append(
            Reply::error(sentences("Nothing was loaded", "Load it again to give up that work")));
        return trouble;
    }
    recovery_.set_aside();
    reply.append(story == Story::carried_on ? story_.resume(*scene, text_from(path.stem()), table_)
                                            : story_.keep());
    stage_.replace(*scene, author, lower_case(text_from(path.stem())));
    note_kept();

    reply.add(fmt::format("Loaded scene {}: {}", name_of(path), describe_scene(*scene)));
    log_(reply);
    reply.append(trouble);
    if (had_work && trouble.lines.empty()) {
        reply.add(fmt::format("Your unsaved work is kept as {}", mark(recovery_.name())));
    }
    return std::move(reply);
}

Reply Archive::merge(const fs::path& path, const stage::Author& author) {
    constexpr const char* unchanged = "Nothing was merged, and the stage is as it was";
    auto [scene, reply] = read_scene(path, table_, stage_);
    if (!scene) {
        return logged(followed_by(std::move(reply), unchanged));
    }
    auto [change, report] = stage::merge(stage_.scene(), *scene);
    if (const auto flaws = flaws_after(change, stage_.scene(), stage_.limits()); !flaws.empty()) {
        return logged(followed_by(Reply::error(flaws.front().fault), unchanged));
    }
    stage_.apply(std::move(change), author);
    reply.add(fmt::format("Merged scene {}: {}", name_of(path), describe_scene(*scene)));
    reply.append(std::move(report));
    return logged(std::move(reply));
}

Reply Archive::check(const fs::path& path) {
    auto [scene, reply] = read_scene(path, table_, stage_);
    return followed_by(std::move(reply), scene ? fmt::format("Scene {} would load: {}",
                                                             name_of(path), describe_scene(*scene))
                                               : "The scene would not load");
}

Reply Archive::begin_map(std::string_view map) {
    stage_.reset(map);
    note_kept();
    folder_.tidy();
    recovery_ = Recovery{folder_, stage_.map()};
    try {
        const auto name = folder_.automatic_scene(stage_.map());
        Reply reply =
            name ? load(folder_.path_of(*name), std::nullopt, Story::carried_on) : Reply{};
        return reply.kind == Reply::Kind::ok ? Reply{} : reply;
    } catch (const FileError& error) {
        return logged(Reply::error(
            fmt::format("Cannot tell this map's automatic scene: {}", mark(error.what()))));
    }
}

Reply Archive::end_map() {
    Reply trouble = keep_unsaved_work();
    trouble.append(logged(story_.keep()));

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
    Reply trouble = keep_unsaved_work();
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
    recovery_due_.reset();
    recovery_failing_ = false;
}

Reply Archive::keep_unsaved_work() {
    // An empty stage has no work in it, and would only push out a recovery that has.
    if (has_work_to_keep() && !stage_.scene().empty()) {
        try {
            recovery_.write(text_of(stage_.scene()));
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

#pragma once

#include "commands/command_table.hpp"
#include "scene_io/recovery.hpp"
#include "scene_io/scene_reader.hpp"
#include "scene_io/story_keeper.hpp"
#include "stage/stage.hpp"

namespace troupe::scene_io {

/// Moves one stage to and from the data folder, and sees that no unsaved work is lost.
class Archive {
public:
    using Log = std::function<void(const Reply&)>;

    /// `table` is first used when a scene is read. `log` hears of every load, save and recovery.
    Archive(fs::path data_folder, stage::Stage& stage, const commands::CommandTable& table,
            Log log);

    [[nodiscard]] const SceneFolder& folder() const { return folder_; }

    Reply save(std::string_view name);
    /// Saves only `part`, so the stage stays as unsaved as it was.
    Reply save_part(std::string_view name, const stage::Scene& part);
    /// With an author, it can be undone.
    Reply load(const SceneFile& file, const std::optional<stage::Author>& author = std::nullopt);
    /// The same, but with that version of the story, or else with the one that was last kept.
    Reply resume(const SceneFile& file, const std::optional<Version>& story,
                 const std::optional<stage::Author>& author);
    /// Like loading a scene with nothing in it.
    Reply clear(const stage::Author& author);
    /// With `first_mark`, the scene is first moved and turned so that its first NPC has that mark.
    Reply merge(const SceneFile& file, const stage::Author& author,
                const std::optional<Placement>& first_mark);
    /// Builds the scene, and changes nothing.
    [[nodiscard]] ReadScene read(const SceneFile& file) const;
    [[nodiscard]] const commands::CommandTable& table() const { return table_; }

    // What these return is for the admins who are on. It has no lines when all went as usual.

    /// Starts an empty stage, and loads the map's automatic scene where its story stood.
    Reply begin_map(std::string_view map);
    /// Keeps unsaved work and the story, and empties the stage.
    Reply end_map();
    /// Call it each frame. Keeps unsaved work once it is old enough.
    Reply tick();
    /// Of unsaved work from an earlier visit. It has lines only the first time in a visit.
    Reply take_notice() { return std::exchange(notice_, {}); }

private:
    /// `choose_story` is given the scene just before it takes the stage.
    Reply replace_stage(const SceneFile& file, const std::optional<stage::Author>& author,
                        const std::function<Reply(stage::Scene&)>& choose_story);
    /// If unsaved work cannot be kept, it refuses once with that error, and then only warns.
    Reply keep_before_replacing(std::string refusal);
    void take_stage(const stage::Scene& scene, const std::optional<stage::Author>& author,
                    const std::string& title);
    [[nodiscard]] Reply where_work_is() const;
    Reply write(std::string_view name, const stage::Scene& scene, bool is_whole_stage);
    Reply look_for_unsaved_work();
    Reply tick_recovery();
    [[nodiscard]] std::string text_of(const stage::Scene& scene) const;
    [[nodiscard]] bool has_work_to_keep() const { return stage_.revision() != kept_revision_; }
    void note_kept();
    /// With `for_the_last_time`, also if only the story has gone on since it was last kept.
    Reply keep_unsaved_work(bool for_the_last_time);
    Reply logged(Reply reply) const;

    SceneFolder folder_;
    stage::Stage& stage_;
    const commands::CommandTable& table_;
    Log log_;
    Recovery recovery_;
    StoryKeeper story_;
    /// The latest revision of the stage that is in some file.
    std::uint64_t kept_revision_ = 0;
    std::uint64_t kept_story_revision_ = 0;
    /// `Stage::work_revision` when the stage was last loaded or saved.
    std::uint64_t saved_work_ = 0;
    /// By title, the fingerprint of each scene's file as it was last loaded or written here.
    std::map<std::string, std::uint64_t> seen_;
    Reply notice_;
    std::optional<Time> recovery_due_;
    bool recovery_failing_ = false;
    /// The revision that the admin was told would be lost with the stage.
    std::optional<std::uint64_t> refused_at_;
};

} // namespace troupe::scene_io

#pragma once

#include "commands/command_table.hpp"
#include "scene_io/scene_folder.hpp"
#include "scene_io/story_file.hpp"
#include "stage/stage.hpp"

#include <future>
#include <map>
#include <optional>

namespace troupe::scene_io {

/// Carries the story of a map's automatic scene from one visit to the next, and keeps any story
/// that would otherwise be lost. What its functions return has lines only if an admin should know.
class StoryKeeper {
public:
    StoryKeeper(const SceneFolder& folder, const stage::Stage& stage)
        : folder_{folder}, stage_{stage} {}

    /// The stage is about to be replaced or emptied.
    Reply put_away();
    /// `scene` has just been read from its file, and is about to take the stage with the story in
    /// that file.
    Reply start_over(const stage::Scene& scene, const std::string& title);
    /// The same, but it gets the story that was kept for it: that text, or else the last good one.
    Reply resume(stage::Scene& scene, const std::string& title,
                 const std::optional<std::string>& chosen, const commands::CommandTable& table);
    /// The stage has been saved as that scene, so a story that was kept for it is out of date.
    Reply note_save(const std::string& title);

    /// Call it each frame. Keeps the story soon after it changes, in case the server crashes.
    Reply tick();

private:
    /// The story's revision, and the hours that its clock has run for routines.
    using Revision = std::pair<std::uint64_t, std::int64_t>;
    /// A large story, while its text is being made.
    struct Unfinished {
        std::string title;
        bool is_automatic = false;
        Revision revision;
        StoryText text;
    };

    [[nodiscard]] Revision revision() const;
    /// Grows whenever play, and not an admin, changes the story.
    [[nodiscard]] std::uint64_t plays() const {
        return stage_.story_revision() - stage_.revision();
    }

    /// Nothing unless the stage is the map's automatic scene. Throws `FileError`.
    [[nodiscard]] std::optional<std::string> automatic_title() const;
    [[nodiscard]] std::string running_text(const std::string& title) const;
    void note_start(const std::string& title, const stage::Scene& scene);
    Reply keep();
    /// The same for a large story, with no frame waiting for it: its text is made over several
    /// frames, and written by another thread.
    Reply keep_gradually();
    void start_writing(Unfinished story, const routines::Story& start);
    /// Waits for that thread. Only then may anything but `tick` use the members.
    Reply finish_writing();
    /// Puts `text` in the story's file, or removes that if the text is not worth a file.
    Reply store(const std::string& title, const std::string& text, bool is_worth_a_file);
    [[nodiscard]] bool has_story(const std::string& title);
    /// For a scene that is not automatic: keeps that version, unless it adds nothing to the scene's
    /// file or to the newest version.
    Reply store_version(const std::string& title, const std::string& text, Version::Reason reason);
    [[nodiscard]] std::optional<std::string> played_title() const;
    /// For a scene that is not automatic: keeps a version, if players have changed its story.
    Reply keep_played(Version::Reason reason);
    void write(const Versions& versions, const std::string& text);
    /// Keeps what is in the story's file, unless the running story goes on from that, and says so.
    /// `successor` is what will take its place. Throws `FileError`.
    Reply spare(const std::string& title, const Versions& versions, std::string_view successor);

    const SceneFolder& folder_;
    const stage::Stage& stage_;

    /// The story in a scene's file when it was loaded or saved.
    struct Start {
        routines::Story story;
        std::uint64_t fingerprint = fingerprint_of_play("");
    };
    std::map<std::string, Start> starts_; ///< By title.
    std::string latest_title_;
    std::uint64_t plays_at_start_ = 0;

    /// The file that the running story goes on from, until the next load.
    struct Forerunner {
        std::uint64_t fingerprint = 0;
        std::uint64_t loads = 0; ///< `Stage::loads`

        bool operator==(const Forerunner&) const = default;
    };
    std::optional<Forerunner> forerunner_;
    /// The fingerprint of the story that another server last put in the file.
    std::optional<std::uint64_t> rival_;
    std::optional<Revision> kept_;
    std::optional<Time> due_;
    bool failing_ = false;
    // What the other thread may read in place of the stage's.
    std::string map_;
    std::uint64_t loads_ = 0;

    std::optional<Unfinished> unfinished_;
    /// Last, since its end waits for the thread.
    std::future<Reply> writing_;
};

} // namespace troupe::scene_io

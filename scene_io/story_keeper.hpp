#pragma once

#include "commands/command_table.hpp"
#include "scene_io/scene_folder.hpp"
#include "stage/stage.hpp"

namespace troupe::scene_io {

/// Carries the story of a map's automatic scene from one visit to the next. What its functions
/// return has lines only if something went wrong.
class StoryKeeper {
public:
    StoryKeeper(const SceneFolder& folder, stage::Stage& stage) : folder_{folder}, stage_{stage} {}

    /// The stage now is that scene too, and a story that was kept for it is out of date.
    Reply note_save(std::string_view name);

    /// Gives `scene`, just read under that name, the story that was kept for it, if any.
    Reply resume(stage::Scene& scene, std::string_view name,
                 const commands::CommandTable& table) const;
    /// Writes the story, if the stage is the map's automatic scene.
    Reply keep();
    /// Call it each frame. Keeps the story soon after it changes, in case the server crashes.
    Reply tick();

private:
    /// The story's revision, and the hours that its clock has run for routines.
    using Version = std::pair<std::uint64_t, std::int64_t>;
    [[nodiscard]] Version version() const;

    const SceneFolder& folder_;
    stage::Stage& stage_;

    std::optional<Version> kept_;
    std::optional<Time> due_;
    bool failing_ = false;
};

} // namespace troupe::scene_io

#pragma once

#include "commands/command_table.hpp"

#include <string>

/// The text in which a story is kept between visits to a map.
namespace troupe::scene_io {

/// `start` is the story in the scene's file. What has been unset since is written too, so that it
/// can be told from what is added to that file later.
std::string story_text(const stage::Scene& scene, const routines::Story& start);

/// The same text, made a piece at a time while the story goes on. Each memory is written as it is
/// when its turn comes.
class StoryText {
public:
    /// Adds up to that many memories. True once it has all.
    bool add_memories(const stage::Scene& scene, const routines::Story& start, std::size_t most);
    /// Adds the rest of the story.
    std::string finish(const stage::Scene& scene, const routines::Story& start) &&;

private:
    std::string memories_;
    routines::Recollection last_kept_;
    routines::Recollection last_of_start_;
};

/// False if Troupe wrote more than this. A file of Troupe 1.0.0 can show that only by being empty.
bool is_whole_story(std::string_view text);

/// Whether the two differ in more than the clock and what habits have given out.
bool stories_differ(std::string_view one, std::string_view other);

/// The number of its day, as written.
std::string_view day_in(std::string_view text);

/// Gives `scene`, as read from its file, that story. Returns what an admin should know of that.
Reply carry_on(stage::Scene& scene, std::string_view text, const std::string& file,
               const commands::CommandTable& table);

} // namespace troupe::scene_io

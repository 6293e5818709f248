#pragma once

#include "commands/command_table.hpp"

#include <optional>
#include <string>

/// The text in which a story is kept between visits to a map.
namespace troupe::scene_io {

/// `start` is the story in the scene's file. What has been unset since is written too, so that it
/// can be told from what is added to that file later.
std::string story_text(const stage::Scene& scene, const routines::Story& start);

/// How many records it has in the tables that grow with players or with a town.
std::size_t story_size(const stage::Scene& scene);

/// The same text, made a piece at a time while the story goes on. Each record is written as it is
/// when its turn comes.
class StoryText {
public:
    /// Adds up to that many records of one table. True once only `finish` is left. Variables come
    /// last, so that a few of them are of the same moment as the clock and the quests.
    bool add_piece(const stage::Scene& scene, const routines::Story& start, std::size_t most);
    /// Adds the rest of the story.
    std::string finish(const stage::Scene& scene, const routines::Story& start) &&;

private:
    /// The lines of one table so far.
    template <class Key>
    struct Lines {
        std::string text;
        std::optional<Key> last;
        bool is_whole = false;

        /// Adds those of the next records. False if there were none left.
        bool add(const auto& table, std::size_t most, const auto& lines_for);
    };

    Lines<routines::Recollection> memories_;
    Lines<routines::Recollection> forgotten_;
    Lines<routes::NpcNumber> habit_rules_;
    Lines<routes::NpcNumber> households_;
    Lines<std::string> unset_;
    Lines<std::string> variables_;
};

/// False if Troupe wrote more than this. A file of Troupe 1.0.0 can show that only by being empty.
bool is_whole_story(std::string_view text);

/// Whether the two differ in more than the clock and what habits have given out.
bool stories_differ(std::string_view one, std::string_view other);
/// The same for two texts that do not differ in that way.
std::uint64_t fingerprint_of_play(std::string_view text);

/// The number of its day, as written.
std::string_view day_in(std::string_view text);

/// Gives `scene`, as read from its file, that story. Returns what an admin should know of that.
Reply carry_on(stage::Scene& scene, std::string_view text, const std::string& file,
               const commands::CommandTable& table);

} // namespace troupe::scene_io

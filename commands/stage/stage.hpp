#pragma once

#include "commands/stage/history.hpp"
#include "commands/stage/markers.hpp"
#include "commands/stage/menus.hpp"
#include "commands/stage/settings.hpp"
#include "commands/writing/page.hpp"
#include "routes/director.hpp"
#include "routines/habits/planner.hpp"

namespace troupe::commands {

/// The scene of the current map, and the director and the scheduler who keep it running.
class Stage {
public:
    Stage(const routes::World& world, routes::Emotes emotes, std::uint64_t seed);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] routes::Director& director() { return director_; }
    [[nodiscard]] const routes::Director& director() const { return director_; }
    [[nodiscard]] routines::Scheduler& scheduler() { return scheduler_; }
    [[nodiscard]] const routines::Scheduler& scheduler() const { return scheduler_; }
    [[nodiscard]] routines::Planner& planner() { return planner_; }
    [[nodiscard]] OpenMenus& menus() { return menus_; }
    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] std::map<routes::PlayerId, Bookmark>& bookmarks() { return bookmarks_; }
    [[nodiscard]] Markers& markers() { return markers_; }
    [[nodiscard]] const routes::World& world() const { return director_.theatre().world; }
    [[nodiscard]] const routes::Emotes& emotes() const { return director_.theatre().emotes; }
    [[nodiscard]] routes::Time now() const { return director_.theatre().now; }
    [[nodiscard]] const std::string& map() const { return map_; }
    /// Grows with every change that is applied.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Grows with those too, and with every change that players and habits make.
    [[nodiscard]] std::uint64_t story_revision() const {
        return revision_ + played_ + community_.revision();
    }

    /// The one way in which admins change the scene. The running NPCs follow. With an author, it
    /// becomes a step that the author can undo.
    void apply(Change change, const std::optional<Author>& author = std::nullopt);
    /// The same without a step. Returns the change as it was written.
    Change apply_and_keep(Change change);
    /// A change to the story that a player has caused: no undo step, and no unsaved work. NPCs act
    /// on it at the next `settle`.
    void play(Change change);
    /// Applies the change to `scene`, and starts it as if no cue had ever been raised.
    void replace(const Scene& scene, const std::optional<Author>& author, const std::string& title);
    /// The name under which it was loaded, and those under which it has been saved since.
    [[nodiscard]] std::set<std::string>& titles() { return titles_; }

    /// What follows the director's part of a frame: the clock, habits and routines.
    void live(routes::Time elapsed);
    /// NPCs act on what has changed.
    void settle();

    /// Every NPC gives up its body and starts again from its mark.
    void restart_with_new_bodies();
    /// Empties the stage for another map.
    void reset(std::string_view map);
    /// See `change_setting`.
    std::optional<std::string> configure(std::string_view name, std::string_view value);

private:
    void write_and_follow(Change& change);
    void tell_scheduler(const Change& change);

    Settings settings_;
    Scene scene_;
    routes::Director director_;
    routines::Scheduler scheduler_;
    routines::Community community_;
    routines::Planner planner_;
    OpenMenus menus_;
    History history_;
    std::map<routes::PlayerId, Bookmark> bookmarks_;
    Markers markers_;
    std::string map_;
    std::set<std::string> titles_;
    std::uint64_t revision_ = 0;
    std::uint64_t played_ = 0;
};

} // namespace troupe::commands

#pragma once

#include "routes/body_sharing.hpp"
#include "routes/director.hpp"
#include "routines/habits/planner.hpp"
#include "stage/action/actions.hpp"
#include "stage/action/menus.hpp"
#include "stage/action/runs.hpp"
#include "stage/action/triggers.hpp"
#include "stage/history.hpp"
#include "stage/markers.hpp"
#include "stage/recording/recorder.hpp"
#include "stage/scene/flaws.hpp"

#include <set>
#include <string>

namespace troupe::stage {

/// The scene of the current map, kept running. Others may read all of it, but the
/// scene changes only by a `Change`.
class Stage {
public:
    /// What it shares with whoever speaks to the host.
    struct Surroundings {
        const routes::World& world;
        routes::Audience& audience;
        routes::Outbox& outbox;
        History& history;
        Markers& markers;
        OpenMenus& menus;
        Notices& notices;
    };

    Stage(const Surroundings& surroundings, std::uint64_t seed);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// One frame.
    void tick(Time elapsed, routes::BodyReports bodies);
    /// See the `Director`, for these three.
    void locate(routes::BodyReports bodies) { director_.locate(bodies); }
    const routes::Message* next_message() { return director_.next_message(); }
    [[nodiscard]] auto npc_with(routes::BodyId body) const { return director_.npc_with(body); }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const routes::LiveCast& live() const { return live_; }
    [[nodiscard]] const routines::Scheduler& scheduler() const { return scheduler_; }
    [[nodiscard]] Limits limits() const { return {settings_, live_.world}; }
    [[nodiscard]] const std::string& map() const { return map_; }
    /// The name under which the scene was loaded, and those under which it has been saved since.
    [[nodiscard]] const std::set<std::string>& titles() const { return titles_; }
    /// Grows with every change that is applied.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Grows with those that touch more than the time and the speed of the clock.
    [[nodiscard]] std::uint64_t work_revision() const { return work_revision_; }
    /// Counts the records outside the story that have been removed.
    [[nodiscard]] std::uint64_t removals() const { return removals_; }
    /// Counts loads, and their undoing.
    [[nodiscard]] std::uint64_t loads() const { return loads_; }
    /// Grows with every change that is applied, and with every change that players and habits make.
    [[nodiscard]] std::uint64_t story_revision() const {
        return revision_ + played_ + community_.revision();
    }

    /// The one way in which admins change the scene. The running NPCs follow. With an author, it
    /// becomes a step that the author can undo.
    void apply(Change change, const std::optional<Author>& author = std::nullopt);
    /// The same without a step. Returns the change as it was written.
    Change apply_and_keep(Change change);
    /// Applies the change to `scene`, and starts it as if no cue had ever been raised.
    void replace(const Scene& scene, const std::optional<Author>& author, const std::string& title);
    void add_title(std::string title) { titles_.insert(std::move(title)); }
    /// Empties the stage for another map.
    void reset(std::string_view map);
    void configure(Settings settings) { settings_ = std::move(settings); }

    /// Runs an action for a command that edits `scene`, and leaves its change to the caller.
    Effect act(const routes::Action& action, const Occasion& occasion, const Scene& scene);
    /// For what players cause. That is no undo step and no unsaved work.
    [[nodiscard]] Means& means() { return means_; }
    [[nodiscard]] Recorder& recorder() { return recorder_; }
    [[nodiscard]] const Runs& runs() const { return runs_; }
    [[nodiscard]] const Triggers& triggers() const { return triggers_; }
    /// Warnings of the names that changes have broken since it was last asked.
    Reply take_remarks() { return std::exchange(remarks_, {}); }
    /// For what a command does to one NPC without changing the scene.
    [[nodiscard]] routes::LiveNpc npc(NpcNumber number) { return {live_, number}; }
    void forget_cues() { live_.cues.forget_raised(); }
    /// Call it after each command and after what a player has done: that may have set off
    /// scripts and triggers, or moved NPCs without changing the scene.
    void note_moves();
    /// Every NPC gives up its body and starts again from its mark.
    void restart_with_new_bodies();

    /// See the `Planner`, for these three.
    void set_habits(std::vector<routines::HabitFile> files) {
        planner_.set_habits(std::move(files));
    }
    std::span<const routines::Habit> habits() { return planner_.habits(); }
    std::vector<std::string> take_habit_errors() { return planner_.take_errors(); }

private:
    void act_at_waypoint(const routes::LiveNpc& npc, const routes::Action& action);
    void play_what_is_due();
    void write_story(Change change);
    /// Of the variables and memories that the change ends, or that its undo would.
    void add_incidental_edits(Change& change) const;
    void add_incidental_variables(Change& change) const;
    /// Call it before the change is written.
    void update_counters(const Change& change);
    void write_and_tell(Change& change);
    void tell_director(const Change& change);
    void tell_scheduler(const Change& change);
    void tell_scripts_and_triggers(const Change& change);
    /// NPCs act on what has changed.
    void catch_up();

    History& history_;
    Markers& markers_;
    Settings settings_;
    Scene scene_;
    Chance chance_;
    routes::LiveCast live_;
    routes::Director director_{live_};
    routes::BodySharing body_sharing_{live_};
    routines::Scheduler scheduler_{scene_.town, scene_.story, live_};
    routines::Community community_{scene_.town, scene_.story, scheduler_, live_};
    routines::Planner planner_{community_, scheduler_};
    Means means_;
    Runs runs_{means_};
    Triggers triggers_{means_};
    Recorder recorder_{live_};
    Reply remarks_;
    std::string map_;
    std::set<std::string> titles_;
    std::uint64_t revision_ = 0;
    std::uint64_t work_revision_ = 0;
    std::uint64_t removals_ = 0;
    std::uint64_t loads_ = 0;
    std::uint64_t played_ = 0;
};

} // namespace troupe::stage

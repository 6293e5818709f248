#pragma once

#include "routines/habits/directory.hpp"
#include "routines/scheduler.hpp"

namespace troupe::routines {

/// A habit has asked for what cannot be. Its text is for the habit's writer.
class HabitError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// All that habits can read and change. What they change is never an undo step.
class Community {
public:
    Community(Town& town, Story& story, Scheduler& scheduler, const routes::LiveCast& cast)
        : town_{town}, story_{story}, scheduler_{scheduler}, cast_{cast} {}

    [[nodiscard]] const Town& town() const { return town_; }
    [[nodiscard]] const routes::Cast& cast() const { return cast_.records; }
    [[nodiscard]] GameTime now() const { return story_.clock.now(); }
    [[nodiscard]] Chance& chance() { return cast_.chance; }
    /// Grows with every change that it makes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    const Directory& directory();
    void note_places() { directory_.reset(); }

    [[nodiscard]] Vector position_of(routes::NpcNumber npc) const { return cast_.position_of(npc); }
    /// The key of the place at which it has arrived, or "".
    [[nodiscard]] std::string location_of(routes::NpcNumber npc) const;
    /// Gives it a home and a job first, if it has none yet and the town has one for it.
    Household household(routes::NpcNumber npc);

    // Of the variable `<key>.<name>`. An NPC without a key has `npc` and its number for one.
    [[nodiscard]] std::string variable(routes::NpcNumber npc, std::string_view name) const;
    void set_variable(routes::NpcNumber npc, std::string_view name, std::string value);

    /// The name of the nearest player in range whom NPCs notice, or "".
    [[nodiscard]] std::string player_near(routes::NpcNumber npc, double range) const;
    /// Of the player with that whole name, who need not be on.
    [[nodiscard]] std::string player_variable(std::string_view player, std::string_view name) const;

    /// A script that a habit has asked for.
    struct Request {
        std::string script;
        routes::NpcNumber npc{};
        std::optional<routes::PlayerId> player;
    };
    /// `player` is a whole name, or "" for none. False if that player is not on.
    bool ask_to_play(routes::NpcNumber npc, const std::string& script, std::string_view player);
    std::vector<Request> take_requests() { return std::exchange(requests_, {}); }

    /// Adds the rule to the NPC's active profile, unless one with its id is there.
    void add_rule(routes::NpcNumber npc, Rule rule);

    /// Unsets the variables whose day, week or month has ended. It does a frame's worth of that,
    /// and is false until all are done.
    bool reset_variables();
    /// Those that setting the clock to `time` would end.
    [[nodiscard]] std::vector<std::string> variables_ending_by(GameTime time) const;
    /// The clock has been set, and nothing is left to end.
    void restart_calendar();

private:
    [[nodiscard]] Variable variable_of(routes::NpcNumber npc, std::string_view name) const;
    [[nodiscard]] std::vector<std::string_view> endings_by(GameTime time) const;
    [[nodiscard]] std::optional<routes::PlayerId> player_named(std::string_view name) const;
    std::string pick_among(std::initializer_list<std::string_view> tags);
    std::string find_home(routes::NpcNumber npc);
    std::string find_job(routes::NpcNumber npc);

    Town& town_;
    Story& story_;
    Scheduler& scheduler_;
    const routes::LiveCast& cast_;
    std::optional<Directory> directory_;
    std::vector<Request> requests_;
    std::uint64_t revision_ = 0;

    GameTime last_seen_ = opening_time;
    std::vector<std::string_view> ended_; ///< The endings of the names that are being unset.
    std::string reset_from_;              ///< The name at which that goes on.
};

} // namespace troupe::routines

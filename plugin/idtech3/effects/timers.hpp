#pragma once

#include "plugin/idtech3/game/game.hpp"

#include <map>
#include <set>

namespace troupe::idtech3 {

/// Uses a map's entities in a game without a script language.
///
/// As the map is read, it gets one more `func_timer` for each name, which is stopped at once and
/// made to tick when that name is fired. That takes the mod's own field `nextthink`, so three
/// probes without a target come first. Unless they prove it, no timer follows.
class Timers {
public:
    /// `time` is the one with which the game starts.
    Timers(const Game& game, int time) : game_{game}, start_time_{time} {}

    /// An `EntityFeed::Source`. `names` are the same in each call.
    std::optional<EntityKeys> next_entity(const std::set<std::string>& names);

    [[nodiscard]] bool are_proven() const { return next_thought_.has_value(); }
    /// False also if the game had no entity to spare for it.
    [[nodiscard]] bool has(const std::string& name) const { return timer_for(name).has_value(); }

    /// It ticks in the game's next frame, and must be stopped after that.
    void start(const std::string& name) const { set_next_thought(name, 1); }
    void stop(const std::string& name) const { set_next_thought(name, 0); }

private:
    struct Timer {
        int serial = 0; ///< Among the entities that were added.
        int number = 0;
    };

    [[nodiscard]] bool is_at(int serial, int number) const;
    [[nodiscard]] std::optional<int> number_of(int serial) const;
    [[nodiscard]] std::optional<int> timer_for(const std::string& name) const;
    void prove();
    void set_next_thought(const std::string& name, int time) const;

    const Game& game_;
    int start_time_;
    int added_ = 0;
    std::string newest_; ///< The name of the last timer that was added.
    std::optional<Field<int>> next_thought_;
    std::map<std::string, Timer> timers_;
};

} // namespace troupe::idtech3

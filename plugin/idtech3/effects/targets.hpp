#pragma once

#include "base/text.hpp"
#include "plugin/idtech3/effects/timers.hpp"
#include "plugin/idtech3/players/roster.hpp"

namespace troupe::idtech3 {

/// The entities of one map that have a `targetname`, which `fire` uses: by the game's script
/// language, or else by timers.
class Targets {
public:
    /// Make it before the game starts, with that `time`.
    Targets(Game& game, int time);
    Targets(const Targets&) = delete;
    Targets& operator=(const Targets&) = delete;

    /// Why nothing can be fired on this map, if so.
    [[nodiscard]] std::optional<Fault> fault() const;
    /// Why that name cannot be fired, as a sentence without its full stop. Empty if it can.
    [[nodiscard]] std::string refusal_of(std::string_view name) const;

    /// It is done in the game's next frame, once however often it was asked for.
    void fire(std::string_view name) { waiting_.insert(lower_case(name)); }
    void before_frame(Roster& roster, int now);
    void after_frame();

private:
    /// In lower case.
    [[nodiscard]] std::set<std::string> names() const;

    Game& game_;
    std::optional<Timers> timers_; ///< In a game that has no script language.
    std::set<std::string> waiting_, firing_;
};

} // namespace troupe::idtech3

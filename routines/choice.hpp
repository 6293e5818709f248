#pragma once

#include "routines/facts.hpp"

/// Which of a routine's quest moves, rules and fallbacks applies.
namespace troupe::routines {

/// The first thing that keeps a rule or a quest move from applying.
enum class Obstacle : std::uint8_t {
    none,
    disabled,
    quest,
    no_clock,
    hours,
    daypart,
    days,
    condition,
};

Obstacle obstacle_to(const Times& times, const Facts& facts);
Obstacle obstacle_to(const Rule& rule, const Facts& facts);
Obstacle obstacle_to(const QuestMove& move, const Facts& facts);

/// Where an NPC's habits send it, and for how long.
struct Plan {
    std::string place; ///< Empty if it has nowhere to go.
    std::string habit; ///< The one that made it. Empty if none did.
    GameTime made{};
    GameTime until{};

    [[nodiscard]] bool holds_at(GameTime time) const { return made <= time && time < until; }
};

/// It points into the routine.
struct Choice {
    std::string_view profile;
    const QuestMove* move = nullptr;
    /// With a quest move, the rule that would have won. With a fallback, the one that it holds.
    const Rule* rule = nullptr;
    const Fallback* fallback = nullptr; ///< Null if a rule applies.

    /// With `is_left_to_habits`, its latest plan, if any. `choose` leaves it to the caller.
    const Plan* plan = nullptr;

    /// The rule, unless a quest move comes before it.
    [[nodiscard]] const Rule* rule_in_force() const { return move == nullptr ? rule : nullptr; }
    [[nodiscard]] bool is_left_to_habits() const {
        return move == nullptr && rule == nullptr && fallback->kind == Fallback::Kind::life;
    }
    [[nodiscard]] bool is_absent() const;
    /// Whether it leads back to the NPC's base behaviour.
    [[nodiscard]] bool passes_by() const;
    /// The place that it leads to, or by way of. Empty if there is none.
    [[nodiscard]] std::string_view place() const;
};

/// `last_rule` is the id of the one that a `hold` fallback would carry on.
Choice choose(routes::NpcNumber npc, const Routine& routine, const Facts& facts,
              std::string_view last_rule);

/// The times of day at which the clock alone can change the choice. They ascend from midnight.
std::vector<GameTime> turning_points(const Routine& routine, const Timekeeping& timekeeping);
/// The first of them after `time`, as a time of the clock.
GameTime next_turn(std::span<const GameTime> turning_points, GameTime time);

/// The id of the rule that last applied in the past week, had the variables been as they are.
std::string_view last_rule_before(routes::NpcNumber npc, const Routine& routine,
                                  const Facts& facts);

struct Stay {
    GameTime from{};
    Choice choice;
};

/// The NPC's choices from `from` until `to`, if the variables stay as they are. Neighbours that
/// lead to the same place are one. The clock must be on.
std::vector<Stay> forecast(routes::NpcNumber npc, const Routine& routine, const Facts& facts,
                           GameTime from, GameTime to);

} // namespace troupe::routines

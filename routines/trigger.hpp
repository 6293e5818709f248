#pragma once

#include "routes/action.hpp"
#include "routines/condition.hpp"

namespace troupe::routines {

constexpr std::size_t most_triggers = 1000;

enum class TriggerId : std::uint32_t {};

/// What sets a trigger off. It has only the members that its kind needs.
struct Event {
    enum class Kind : std::uint8_t { enter, leave, near, hear, hurt, cue, time, timer, join };

    Kind kind{};
    Words who;
    std::string word;        ///< A place, a cue, or the phrases to hear.
    std::int64_t amount = 0; ///< A radius, or milliseconds since midnight.
    TimeRange interval;

    bool operator==(const Event&) const = default;

    [[nodiscard]] bool names_a_place() const { return kind == Kind::enter || kind == Kind::leave; }
};

struct Trigger {
    enum class Rate : std::uint8_t { always, once, once_each };

    Event event;
    Rate rate = Rate::always;
    TimeRange rest; ///< Between two firings.
    Condition condition;
    routes::Action action;
    bool enabled = true;

    bool operator==(const Trigger&) const = default;

    /// Equal, but for being switched off.
    [[nodiscard]] bool does_as(const Trigger& other) const {
        return event == other.event && rate == other.rate && rest == other.rest &&
               action == other.action && condition == other.condition;
    }
};

} // namespace troupe::routines

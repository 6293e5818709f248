#pragma once

#include "routines/clock.hpp"
#include "routines/memories.hpp"
#include "routines/person.hpp"
#include "routines/table.hpp"

namespace troupe::routines {

struct Quest {
    enum class State : std::uint8_t { notstarted, active, completed, failed };
    static constexpr std::array<std::string_view, 4> state_words{"notstarted", "active",
                                                                 "completed", "failed"};

    State state = State::notstarted;
    std::string step;

    bool operator==(const Quest&) const = default;

    [[nodiscard]] std::string_view state_word() const {
        return state_words.at(static_cast<std::size_t>(state));
    }
};

/// What time, players and habits change too. No empty value and no quest that is not started is
/// stored.
struct Story {
    Clock clock;
    Table<std::string, std::string> variables;
    Table<std::string, Quest> quests;
    Table<routes::NpcNumber, std::string> modes; ///< Each NPC's `routineMode`.
    /// Those that were given out. A place that has been deleted since counts as none.
    Table<routes::NpcNumber, Household> households;
    Memories memories;

    bool operator==(const Story&) const = default;
};

} // namespace troupe::routines

#pragma once

#include "routines/conversation.hpp"
#include "routines/memories.hpp"
#include "routines/person.hpp"
#include "routines/routine.hpp"
#include "routines/script.hpp"
#include "routines/spelling.hpp"

namespace troupe::routines {

template <class Key, class Record>
using Table = std::map<Key, Record, std::less<>>;

/// Null if there is none.
const auto* find_in(const auto& table, const auto& key) {
    const auto found = table.find(key);
    return found != table.end() ? &found->second : nullptr;
}

/// A plain record if there is none.
template <class Key, class Record>
const Record& record_in(const Table<Key, Record>& table, const auto& key) {
    static const Record plain{};
    const Record* found = find_in(table, key);
    return found != nullptr ? *found : plain;
}

/// For the tables that store no plain record.
template <class Record>
std::optional<Record> unless_plain(Record record) {
    return record == Record{} ? std::nullopt : std::optional{std::move(record)};
}

/// What admins have laid down about daily life. Every place and daypart that it names exists.
struct Town {
    Timekeeping timekeeping;
    Table<std::string, Place> places;
    Table<routes::NpcNumber, Routine> routines;
    Table<routes::NpcNumber, Conversation> conversations;
    Table<routes::NpcNumber, Person> people;
    // What these two name may be missing.
    Table<std::string, Script> scripts;
    Table<TriggerId, Trigger> triggers;

    bool operator==(const Town&) const = default;
};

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

/// The home and the job that an admin has set, or else those that were given out.
inline Household household_of(routes::NpcNumber npc, const Town& town, const Story& story) {
    const Person& person = record_in(town.people, npc);
    const Household& given = record_in(story.households, npc);
    const auto pick = [&](std::string Household::*member) {
        const std::string& key =
            (person.household.*member).empty() ? given.*member : person.household.*member;
        return town.places.contains(key) ? key : "";
    };
    return {pick(&Household::home), person.jobless ? "" : pick(&Household::job)};
}

/// What the variables of an NPC without a key begin with.
inline std::string stand_in_key(routes::NpcNumber npc) {
    return "npc" + std::to_string(number(npc));
}

/// The profile by which the NPC lives now.
inline const std::string& active_profile(const Routine& routine, const Story& story,
                                         routes::NpcNumber npc) {
    return routine.profile_for(lower_case(record_in(story.modes, npc)));
}

} // namespace troupe::routines

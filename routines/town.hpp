#pragma once

#include "routines/conversation.hpp"
#include "routines/person.hpp"
#include "routines/routine.hpp"
#include "routines/script.hpp"
#include "routines/spelling.hpp"
#include "routines/story.hpp"
#include "routines/table.hpp"
#include "routines/trigger.hpp"

namespace troupe::routines {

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

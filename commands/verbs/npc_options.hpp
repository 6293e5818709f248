#pragma once

#include "commands/verbs/option.hpp"

namespace troupe::commands {

struct NpcDraft {
    routes::Npc record;
    std::optional<routes::NpcNumber> number; ///< A spawn has none until it is given or chosen.
    routes::direction::Intent intent;
    /// In a file, the option for an activity that names something not defined yet.
    std::string activity_for_later;
    routines::Person person;
    /// In a file, the options that name a place or a spouse, which may not be defined yet.
    std::string options_for_last;
    Reply notes;
};

/// Who it is and where it stands, and then those of `activity_options`.
const Options<NpcDraft>& npc_options();
/// `id`, and then those of `npc_options`.
const Options<NpcDraft>& spawn_options();
/// What it does.
Options<NpcDraft> activity_options();
/// What its habits read. They are not in its record, so `person_words` writes them.
Options<NpcDraft> person_options();
/// All but the stats, which each take a line. Empty for a plain person.
std::string person_words(const routines::Person& person);
/// Adds the draft's person to the change, if it has changed.
void store_person(const Call& call, const NpcDraft& draft, Change& change);

} // namespace troupe::commands

#pragma once

#include "commands/field.hpp"

namespace troupe::commands {

/// All that a `spawn` or an `edit` can say.
struct NpcForm : routes::Npc, routines::Person {
    std::optional<NpcNumber> id; ///< A spawn has none until it is given or chosen.
    bool assigned = false;       ///< The line gives it an activity.
    /// In a file, the option for an activity that names something not defined yet.
    std::string activity_for_later;
    /// In a file, the options that name a place or a spouse, which may not be defined yet.
    std::string options_for_last;

    [[nodiscard]] const routes::Npc& npc() const { return *this; }
    [[nodiscard]] const routines::Person& person() const { return *this; }
};

using NpcDraft = Draft<NpcForm>;
template <auto... Path>
using NpcField = Field<NpcForm, Path...>;

/// Who it is, where it stands and what it does, and then those of `person_options`.
const Options<NpcForm>& npc_options();
/// `id`, and then those of `npc_options`.
const Options<NpcForm>& spawn_options();

/// What its habits read.
const Options<NpcForm>& person_options();
/// The options that admins have set.
std::string describe_person(const routines::Person& person);
/// `its home is hut, and it has no job`
std::string describe_household(const Scene& scene, NpcNumber npc);
/// Adds the form's person to the change, if it has changed.
void store_person(const Call& call, const NpcForm& form, Change& change);

} // namespace troupe::commands

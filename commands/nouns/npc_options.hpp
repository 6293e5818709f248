#pragma once

#include "commands/field.hpp"

namespace troupe::commands {

/// All that a `spawn` or an `edit` can say.
struct NpcForm : routes::Npc, routines::Person {
    std::optional<NpcNumber> id; ///< A spawn has none until it is given or chosen.
    std::size_t count = 1;       ///< How many a spawn makes.
    bool numbers_keys = false;   ///< Its key is only how theirs begin.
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
/// `id`, `count`, and then those of `npc_options`.
const Options<NpcForm>& spawn_options();
/// Those that it has, with each of its groups.
WrittenOptions options_of(const routes::Npc& npc);
routes::Intent intent_of(const NpcDraft& draft);
/// Objects to an option that only one NPC can have.
Verdict check_fits_several(const NpcDraft& draft, std::initializer_list<std::string_view> options);
/// Adds the draft's NPC to the change.
void store_npc(const Call& call, const NpcDraft& draft, Change& change);
/// The draft's change, and `reply` followed by what there is to say of it.
Outcome conclude(const Call& call, Reply reply, std::string_view verb, NpcDraft draft);

/// `group`, `ungroup`, `formation`
const Options<NpcForm>& group_options();
/// Warns of each word of the draft that is now both a key and a group.
void note_hidden_groups(const Call& call, NpcDraft& draft);

/// What its habits read.
const Options<NpcForm>& person_options();
/// The options that admins have set.
std::string describe_person(const routines::Person& person);
/// `its home is hut, and it has no job`
std::string describe_household(const Scene& scene, NpcNumber npc);
/// Adds the form's person to the change, if it has changed.
void store_person(const Call& call, const NpcForm& form, Change& change);

} // namespace troupe::commands

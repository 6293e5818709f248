#pragma once

#include "commands/verbs/option.hpp"

namespace troupe::commands {

struct NpcDraft {
    routes::Npc record;
    std::optional<routes::NpcNumber> number; ///< A spawn has none until it is given or chosen.
    routes::direction::Intent intent;
    /// In a file, the option for an activity that names something not defined yet.
    std::string activity_for_later;
    Reply notes;
};

/// Who it is and where it stands, and then those of `activity_options`.
const Options<NpcDraft>& npc_options();
/// `id`, and then those of `npc_options`.
const Options<NpcDraft>& spawn_options();
/// What it does.
Options<NpcDraft> activity_options();

} // namespace troupe::commands

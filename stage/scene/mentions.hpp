#pragma once

#include "stage/scene/change.hpp"

#include <functional>

namespace troupe::stage {

// What actions and events name by words. Unlike a reference, such a name may be missing.

struct Mention {
    enum class Of : std::uint8_t { npcs, npc_or_place, place, script };

    Of of{};
    std::string_view word;
};

using MentionVisitor = std::function<void(const Mention&)>;
void for_each_mention(const routes::Action& action, const MentionVisitor& visit);
void for_each_mention(const routines::Event& event, const MentionVisitor& visit);
inline void for_each_mention(const routines::Condition& /*condition*/,
                             const MentionVisitor& /*visit*/) {}

/// Whether the first of its words is a variable.
bool sets_a_variable(const routes::Action& action);
bool is_missing(const Mention& mention, const Scene& scene);
/// "There is no NPC or place 'inn'", for each name that is missing.
std::vector<std::string> missing_in(const routes::Action& action, const Scene& scene);
std::vector<std::string> missing_in(const routines::Event& event, const Scene& scene);

/// A warning for each record that names what is missing, up to a few.
Reply broken_names(const Scene& scene);
/// The same for only those names that `change` has taken from `scene`, to which it is written.
Reply names_broken_by(const Change& change, const Scene& scene);

/// The first record with an action that raises the cue, in the words of a reply.
std::optional<std::string> raiser_of(std::string_view cue, const Scene& scene);
/// Whether a script waits for the cue, or a trigger is set off by it.
bool is_listened_for(std::string_view cue, const Scene& scene);

/// The first version of scene files that can hold all of it.
int version_for(const Scene& scene);

} // namespace troupe::stage

#pragma once

#include "stage/scene/change.hpp"

/// Taking a change back while time, players and habits have gone on.
namespace troupe::stage {

/// The first record that is no longer as `change` left it, in the words of a reply. What habits
/// give out does not count, and neither does the story after a load.
std::optional<std::string> changed_since(const Change& change, const Scene& scene);

/// What takes `change` back, with all that the story has since added to what it made.
Change undoing_of(const Change& change, const Scene& scene);

} // namespace troupe::stage

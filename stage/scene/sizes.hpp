#pragma once

#include "stage/scene/change.hpp"

namespace troupe::stage {

/// If the change would take scripts, triggers or memories past a limit: which. For a change of
/// one record, it looks at no more than that record's kind.
std::optional<std::string> too_large_after(const Change& change, const Scene& scene);

} // namespace troupe::stage

#pragma once

#include "base/paths.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::scene_io {

/// A warning for each file below the folder of packs that looks like a habit or a pack, and that
/// is not read because of its name or its place.
Reply stray_habits_in(const std::filesystem::path& folder);

} // namespace troupe::scene_io

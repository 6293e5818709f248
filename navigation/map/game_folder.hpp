#pragma once

#include <filesystem>
#include <string>

namespace troupe::navigation {

/// The bytes of `maps/<name>.bsp`, in any letter case: from the `.pk3` in `folder` whose name sorts
/// last, as the games have it, or else from a loose file. Throws a `MapError`.
std::string find_map(const std::filesystem::path& folder, std::string_view name);

} // namespace troupe::navigation

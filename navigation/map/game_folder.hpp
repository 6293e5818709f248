#pragma once

#include <filesystem>
#include <string>

namespace troupe::navigation {

/// The bytes of `maps/<name>.bsp`, in any letter case, that a server would load from `folder`.
/// OpenJK prefers a pack to a loose file, and ioquake3 a loose file to a pack. The map's format
/// tells which of them the folder is for. Throws a `MapError`.
std::string find_map(const std::filesystem::path& folder, std::string_view name);

} // namespace troupe::navigation

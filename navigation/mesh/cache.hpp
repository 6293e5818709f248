#pragma once

#include "navigation/mesh/links.hpp"

#include <filesystem>

namespace troupe::navigation {

/// All that takes long to work out about a map.
struct Survey {
    Tiles tiles;
    std::vector<Link> links;
};

/// The file in `folder` for the map. It goes by all that a survey depends on, so that two game
/// types share one where their machines are the same.
std::filesystem::path cache_file(const std::filesystem::path& folder, const Map& map);

/// Nothing if it is missing, damaged or from another release: then it is simply made again.
std::optional<Survey> read_cache(const std::filesystem::path& path);
/// False if it could not be written, which costs only time.
bool write_cache(const std::filesystem::path& path, const Survey& survey);

} // namespace troupe::navigation

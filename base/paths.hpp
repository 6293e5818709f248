#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// Paths as UTF-8. On Windows a path that is made from a plain string reads it as Latin-1.
namespace troupe {

inline std::filesystem::path path_from(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

/// With `/` between the folders.
inline std::string text_from(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace troupe

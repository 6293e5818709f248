#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace troupe::idtech3 {

/// `Linux` or `Windows`.
const char* system_name();

/// A path as the engine spells it in a cvar, which on Windows is not UTF-8.
std::filesystem::path path_from_engine(const std::string& bytes);

/// In UTF-8, with the system's own mark between the folders.
inline std::string native_text_from(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// Nobody outside the process can foresee it.
std::uint64_t random_number();

/// None if `text` is no IPv6 address.
std::optional<std::array<char, 16>> ipv6_bytes(const std::string& text);

} // namespace troupe::idtech3

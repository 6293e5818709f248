#pragma once

#include <cstdint>
#include <string_view>

namespace troupe {

/// Tells texts apart (FNV-1a). `std::hash` has only 32 bits on some servers, where lines would
/// clash.
constexpr std::uint64_t fingerprint_of(std::string_view text) {
    std::uint64_t bits = 0xCBF29CE484222325;
    for (const char character : text) {
        bits = (bits ^ static_cast<unsigned char>(character)) * 0x100000001B3;
    }
    return bits;
}

} // namespace troupe

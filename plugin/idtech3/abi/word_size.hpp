#pragma once

#include <cstddef>

namespace troupe::idtech3 {

constexpr int word_bits = 8 * sizeof(void*);

/// An offset that has pointers before it. 32-bit Linux and Windows agree on all of them.
constexpr std::size_t by_word_size(std::size_t with_32_bits, std::size_t with_64_bits) {
    return word_bits == 32 ? with_32_bits : with_64_bits;
}

} // namespace troupe::idtech3

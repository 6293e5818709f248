#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdint>

namespace troupe::idtech3 {

/// Not `std::random_device`, which needs a newer C library than many rented servers have.
inline std::uint64_t random_number() {
    std::uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) {
        return static_cast<std::uint64_t>(
            std::chrono::steady_clock::now().time_since_epoch().count());
    }
    return number;
}

} // namespace troupe::idtech3

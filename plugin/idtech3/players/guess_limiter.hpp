#pragma once

#include <chrono>
#include <map>
#include <string>

namespace troupe::idtech3 {

/// Slows down the guessing of passwords. After three misses an address waits five seconds, and
/// twice as long after each further miss, up to five minutes. A quiet hour forgets them.
class GuessLimiter {
public:
    using Time = std::chrono::milliseconds;

    /// How long `address` (the engine's, with its port) must still wait.
    [[nodiscard]] Time wait_left(std::string_view address, Time now) const;
    void note_miss(std::string_view address, Time now);

private:
    struct Misses {
        int count = 0;
        Time latest{};
    };

    std::map<std::string, Misses> by_network_;
};

} // namespace troupe::idtech3

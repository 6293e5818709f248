#pragma once

#include <chrono>
#include <map>
#include <string>

namespace troupe {

/// Slows down the guessing of passwords. After three misses a network waits five seconds, and
/// twice as long after each further miss, up to five minutes. A quiet hour forgets them.
class GuessLimiter {
public:
    using Time = std::chrono::milliseconds;

    /// How long it must still wait. `network` is what a guesser cannot change at will: not their
    /// port, nor the second half of an IPv6 address.
    [[nodiscard]] Time wait_left(const std::string& network, Time now) const;
    void note_miss(const std::string& network, Time now);

private:
    struct Misses {
        int count = 0;
        Time latest{};
    };

    std::map<std::string, Misses> by_network_;
};

} // namespace troupe

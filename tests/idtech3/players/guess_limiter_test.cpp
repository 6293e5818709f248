#include "base/guess_limiter.hpp"

#include "tests/support/catch.hpp"

namespace troupe {
namespace {

using namespace std::chrono_literals;

constexpr const char* guesser = "192.0.2.1";

GuessLimiter after_three_misses() {
    GuessLimiter limiter;
    for (int miss = 0; miss < 3; ++miss) {
        limiter.note_miss(guesser, 0s);
    }
    return limiter;
}

} // namespace

TEST_CASE("The wait starts at the third miss, and doubles up to five minutes") {
    GuessLimiter limiter;
    GuessLimiter::Time now{};
    for (const auto wait : {0s, 0s, 5s, 10s, 20s, 40s, 80s, 160s, 300s, 300s}) {
        limiter.note_miss(guesser, now);
        CHECK(limiter.wait_left(guesser, now) == wait);
        now += wait;
        CHECK(limiter.wait_left(guesser, now) == 0s);
    }
    for (int miss = 0; miss < 100; ++miss) {
        limiter.note_miss(guesser, now);
    }
    CHECK(limiter.wait_left(guesser, now + 1s) == 299s);
    CHECK(limiter.wait_left(guesser, now + 10min) == 0s);
}

TEST_CASE("A quiet hour forgets the misses") {
    GuessLimiter sooner = after_three_misses();
    sooner.note_miss(guesser, 59min);
    CHECK(sooner.wait_left(guesser, 59min) == 10s);

    GuessLimiter later = after_three_misses();
    later.note_miss(guesser, 60min);
    CHECK(later.wait_left(guesser, 60min) == 0s);
}

TEST_CASE("With thousands of networks, the oldest is forgotten and a new one is still slowed") {
    GuessLimiter limiter = after_three_misses();
    for (int network = 1; network <= 4096; ++network) {
        limiter.note_miss(std::to_string(network), 1s);
    }
    CHECK(limiter.wait_left(guesser, 1s) == 0s);
    for (int miss = 0; miss < 3; ++miss) {
        limiter.note_miss(guesser, 2s);
    }
    CHECK(limiter.wait_left(guesser, 2s) == 5s);
}

} // namespace troupe

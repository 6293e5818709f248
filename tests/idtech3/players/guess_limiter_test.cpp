#include "base/guess_limiter.hpp"

#include "plugin/idtech3/players/network.hpp"
#include "tests/support/catch.hpp"

namespace troupe::idtech3 {
namespace {

using namespace std::chrono_literals;

constexpr const char* guesser = "192.0.2.1";

GuessLimiter after_three_misses(std::string_view address) {
    GuessLimiter limiter;
    for (int miss = 0; miss < 3; ++miss) {
        limiter.note_miss(network_of(address), 0s);
    }
    return limiter;
}

} // namespace

TEST_CASE("the wait starts at the third miss, and doubles up to five minutes") {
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

TEST_CASE("the wait is for all that one client can call itself, and for nobody else") {
    const auto [missed, asking, waits] = GENERATE(table<std::string, std::string, bool>({
        {"192.0.2.1:27960", "192.0.2.1:1234", true},
        {"192.0.2.1:27960", "192.0.2.1", true},
        {"192.0.2.1:27960", "192.0.2.10:27960", false},
        {"[2001:db8:0:1::1]:27960", "[2001:db8:0:1:aaaa:bbbb:cccc:dddd]:1234", true},
        {"[2001:db8::1]:27960", "[2001:db8:0:1::1]:27960", false},
        {"[fe80::1%eth0]:27960", "[fe80::2%eth0]:27960", true},
        {"localhost", "localhost", true},
        {"", "", true},
        {"[", "[", true},
    }));
    CAPTURE(missed, asking);
    CHECK((after_three_misses(missed).wait_left(network_of(asking), 1s) > 0s) == waits);
}

TEST_CASE("a quiet hour forgets the misses") {
    GuessLimiter sooner = after_three_misses(guesser);
    sooner.note_miss(guesser, 59min);
    CHECK(sooner.wait_left(guesser, 59min) == 10s);

    GuessLimiter later = after_three_misses(guesser);
    later.note_miss(guesser, 60min);
    CHECK(later.wait_left(guesser, 60min) == 0s);
}

TEST_CASE("with thousands of addresses, the oldest is forgotten and a new one is still slowed") {
    GuessLimiter limiter = after_three_misses(guesser);
    for (int network = 1; network <= 4096; ++network) {
        limiter.note_miss("[2001:db8:" + std::to_string(network) + "::1]:27960", 1s);
    }
    CHECK(limiter.wait_left(guesser, 1s) == 0s);
    for (int miss = 0; miss < 3; ++miss) {
        limiter.note_miss(guesser, 2s);
    }
    CHECK(limiter.wait_left(guesser, 2s) == 5s);
}

} // namespace troupe::idtech3

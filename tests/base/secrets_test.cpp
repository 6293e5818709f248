// Passwords, and a full list of those who have guessed at them.
#include "base/guess_limiter.hpp"
#include "base/password.hpp"
#include "tests/support/catch.hpp"

namespace troupe::tests {

TEST_CASE("A password matches only itself, in any letter case") {
    const Password password = Password::random();
    REQUIRE(password.text().size() == 16);
    std::string shouted = password.text();
    for (char& letter : shouted) {
        letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    CHECK(password.matches(shouted));
    CHECK(password.is_in("/login " + shouted + " please"));
    CHECK_FALSE(password.matches(shouted.substr(0, 15)));
    CHECK_FALSE(password.matches(shouted + 'a'));
    CHECK_FALSE(password.matches('0' + shouted.substr(1)));
}

TEST_CASE("Nothing matches where there is no password") {
    CHECK_FALSE(Password{}.matches(""));
    CHECK_FALSE(Password{}.is_in("anything"));
}

TEST_CASE("A miss of a known network makes a full limiter forget nobody") {
    using namespace std::chrono_literals;
    GuessLimiter limiter;
    for (int miss = 0; miss < 3; ++miss) {
        limiter.note_miss("oldest", 0s);
    }
    for (int network = 1; network < 4096; ++network) {
        limiter.note_miss(std::to_string(network), 1s);
    }
    limiter.note_miss("oldest", 5s);
    CHECK(limiter.wait_left("oldest", 5s) == 10s);
}

} // namespace troupe::tests

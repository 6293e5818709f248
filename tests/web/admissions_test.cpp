#include "web/admissions.hpp"

#include "tests/support/catch.hpp"

namespace troupe::web {

TEST_CASE("A code lasts five minutes, and only an admin's newest counts") {
    using namespace std::chrono_literals;
    Admissions admissions;
    const auto lets_in = [&](const Password& code, Admissions::Time now) {
        return std::holds_alternative<Admissions::Pass>(
            admissions.redeem(code.text(), "home", now));
    };
    const Password older = Password::random(8);
    const Password newer = Password::random(8);
    admissions.invite(1, older, 0s);
    admissions.invite(1, newer, 0s);
    CHECK_FALSE(lets_in(older, 1s));
    const auto age = GENERATE(299s, 300s);
    CHECK(lets_in(newer, age) == (age < 5min));
}

} // namespace troupe::web

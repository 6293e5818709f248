// Distances and yaws.
#include "base/vector.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace troupe::tests {

TEST_CASE("A range includes its edge, and counts height") {
    CHECK(length({2, 3, 6}) == 7);
    CHECK(length(level({3, 4, 9})) == 5);
    CHECK(within({1, 1, 1}, {3, 4, 7}, 7));
    CHECK_FALSE(within({1, 1, 1}, {3, 4, 7.1}, 7));
}

TEST_CASE("Yaw 0 looks along +X, and 90 along +Y") {
    CHECK(within(heading(0), {1, 0, 0}, 1e-9));
    CHECK(within(heading(90), {0, 1, 0}, 1e-9));
    CHECK(yaw_of({-2, 2, 5}) == Approx(135));
}

TEST_CASE("A normal yaw is below 360, and never a negative zero") {
    CHECK(normal_yaw(-90) == 270);
    CHECK(normal_yaw(725) == 5);
    CHECK(normal_yaw(-1e-20) == 0);
    CHECK_FALSE(std::signbit(normal_yaw(-360)));
}

TEST_CASE("A turn goes the shorter way round") {
    CHECK(turn_between(350, 10) == 20);
    CHECK(turn_between(10, 350) == -20);
}

} // namespace troupe::tests

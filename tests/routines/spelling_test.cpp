// Numbers as variables and conditions spell them.
#include "routines/spelling.hpp"
#include "tests/support/catch.hpp"

namespace troupe::tests {

TEST_CASE("A number has at most one sign, and a decimal comma only where that is not ambiguous") {
    CHECK(routines::number_in("+5") == 5);
    CHECK(routines::number_in("-1,5") == -1.5);
    CHECK(routines::number_in("+0,500") == 0.5);
    CHECK(routines::number_in("1234,500") == 1234.5);
    for (const char* text : {"", "+-5", "++1,5", "1,500", "+1,500", "5 ", "inf", "nan", "1e999"}) {
        CAPTURE(text);
        CHECK_FALSE(routines::number_in(text).has_value());
    }
}

} // namespace troupe::tests

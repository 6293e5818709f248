// Letter case, colours, UTF-8 and slips of the finger.
#include "base/text.hpp"
#include "tests/support/catch.hpp"

#include <vector>

namespace troupe::tests {

TEST_CASE("lower_case changes A to Z and no other byte") {
    CHECK(lower_case("@AZ[ Éa\xFF") == "@az[ Éa\xFF");
}

TEST_CASE("fold_case knows Western European, Greek and Cyrillic capitals") {
    CHECK(fold_case("AZ ÀÖ×ØÞß ΑΩ ЀЏАЯ") == "az àö×øþß αω ѐџая");
    CHECK(fold_case("A\xFF") == "a?");
}

TEST_CASE("Stray, cut, overlong and surrogate bytes are not UTF-8") {
    CHECK(is_utf8(""));
    CHECK(is_utf8("aé€😀"));
    for (const char* bytes : {"\x80", "a\xE2\x82", "\xC0\xAF", "\xED\xA0\x80"}) {
        CHECK_FALSE(is_utf8(bytes));
    }
}

TEST_CASE("Control characters are those of both ranges") {
    for (const char* text : {"a\n", "\x1F", "\x7F", "\xC2\x9F"}) {
        CHECK(has_control_character(text));
    }
    CHECK_FALSE(has_control_character(" ~\u00A0€"));
}

TEST_CASE("A letter that is missing, added, wrong or swapped is one slip") {
    for (const char* typed : {"rout", "routes", "raute", "ruote"}) {
        CHECK(slips_between(typed, "route") == 1);
    }
    CHECK(slips_between("route", "route") == 0);
    CHECK(slips_between("ruot", "route") == 2);
    CHECK(slips_between("", "route") == 5);
}

TEST_CASE("Printable text is cut between characters") {
    CHECK(printable("a\nb\xFF") == "a?b?");
    CHECK(printable("ééééé", 8) == "éé...");
    CHECK(printable("éééé", 8) == "éééé");
}

TEST_CASE("A name loses even the colour that taking out another would leave") {
    CHECK(shown_name("^^11Ann^7 ^a^") == "Ann ^a^");
    CHECK(plain_name("^3ÄNN") == "änn");
}

TEST_CASE("The closest word is at most two slips away, or one for a short word") {
    const std::vector<std::string_view> words{"route", "remove", "restart"};
    CHECK(closest_word("RUOTE", words) == "route");
    CHECK(closest_word("rstat", words) == "restart");
    CHECK_FALSE(closest_word("ruot", words).has_value());
    CHECK_FALSE(closest_word("banana", words).has_value());
}

} // namespace troupe::tests

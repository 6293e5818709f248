#include "plugin/idtech3/engine/text.hpp"

#include "tests/support/catch.hpp"

#include <algorithm>
#include <random>

namespace troupe::idtech3 {
namespace {

using Pieces = std::vector<std::string>;

/// Any bytes, with many of those that mean something to the engine.
std::string hostile_text(std::mt19937& random) {
    constexpr std::string_view special = "\"\\;%^^08\n\r\x19/ \xC3\xE2\x80\xF0";
    std::string text(random() % 40, ' ');
    for (char& character : text) {
        character =
            random() % 2 == 0 ? special[random() % special.size()] : static_cast<char>(random());
    }
    return text;
}

bool is_printable(const std::string& text) {
    return std::ranges::all_of(text, [](char each) { return each >= ' ' && each <= '~'; });
}

std::string letters_of(std::string_view text) {
    std::string letters = without_colours(text);
    std::erase(letters, ' ');
    return letters;
}

} // namespace

TEST_CASE("Text for the screen keeps as much as the game can show") {
    const auto [text, shown] = GENERATE(table<std::string, std::string>({
        {"Halt; 1/2 \\ done", "Halt; 1/2 \\ done"},
        {R"(He said "go")", "He said 'go'"},
        {"Ærø, Straße, crème brûlée", "Aro, Strasse, creme brulee"},
        {"“So” – it’s over…", "'So' - it's over..."},
        {"門番", "??"},
        {"one\ntwo\x19", "one?two?"},
        {"cut short \xE2\x80", "cut short ?"},
        {"^1red ^3yellow ^", "^1red ^3yellow ^"},
        {"^0black ^8black", "^7black ^5black"},
    }));
    CHECK(for_screen(text, spec()) == shown);
}

TEST_CASE("No text can leave the quotes of a server command, or turn black") {
    std::mt19937 random{1};
    for (int count = 0; count < 2000; ++count) {
        const std::string text = hostile_text(random);
        const std::string shown = for_screen(text, spec());
        CAPTURE(text, shown);
        REQUIRE(is_printable(shown));
        for (const char* banned : {"\"", "^0", "^8"}) {
            REQUIRE(shown.find(banned) == std::string::npos);
        }
    }
}

TEST_CASE("No name can add a key to an info string") {
    std::mt19937 random{2};
    for (int count = 0; count < 2000; ++count) {
        const std::string text = hostile_text(random) + "\\ip\\forged";
        const std::string value = for_info_string(text, spec());
        const std::string info = "\\name\\" + value + "\\ip\\localhost";
        CAPTURE(text, value);
        REQUIRE(is_printable(value));
        REQUIRE(value.find_first_of("\";%") == std::string::npos);
        REQUIRE(info_value(info, "name") == value);
        REQUIRE(info_value(info, "ip") == "localhost");
    }
}

TEST_CASE("An info string is read as the engine reads it") {
    CHECK(info_value(R"(\name\ip\IP\first\ip\second)", "ip") == "first");
    CHECK(info_value(R"(name\Ann)", "name") == "Ann");
    CHECK(info_value(R"(\name\\model\sarge)", "model") == "sarge");
    CHECK(info_value(R"(\name\Ann)", "ip").empty());
    CHECK(info_value(R"(\name)", "name").empty());
    CHECK(info_value(R"(\\\)", "name").empty());
}

TEST_CASE("A plain word is safe in the name of a cvar or a file") {
    CHECK(is_plain_word("Game-Master_2"));
    for (const char* text : {"", "two words", "../up", "a;quit", "a\"", "é"}) {
        CAPTURE(text);
        CHECK_FALSE(is_plain_word(text));
    }
}

TEST_CASE("Only colour codes are taken for colours") {
    CHECK(without_colours("^3Gate^7 2^^1x ^a ^") == "Gate 2^x ^a ^");
}

TEST_CASE("Long text is cut at spaces, and keeps its colour") {
    CHECK(wrapped("", 10) == Pieces{""});
    CHECK(wrapped("0123456789", 10) == Pieces{"0123456789"});
    CHECK(wrapped("who goes there now", 10) == Pieces{"who goes", "there now"});
    CHECK(wrapped("a bcdefghijklm", 10) == Pieces{"a bcdefghi", "jklm"});
    CHECK(wrapped("^3who ^1goes there", 12) == Pieces{"^3who ^1goes", "^1there"});
    CHECK(wrapped("abcdefghi^3jkl", 10) == Pieces{"abcdefghi", "^3jkl"});
}

TEST_CASE("Wrapping loses no letter, and no piece is too wide") {
    std::mt19937 random{3};
    const Pieces parts{" ", " ",    "^3", "^7",
                       "a", "word", "^x", "a-rather-long-word-without-an-end"};
    for (int count = 0; count < 1000; ++count) {
        std::string text;
        for (auto left = random() % 30; left > 0; --left) {
            text += parts[random() % parts.size()];
        }
        const std::size_t width = 8 + random() % 40;
        CAPTURE(text, width);
        std::string letters;
        for (const std::string& piece : wrapped(text, width)) {
            REQUIRE(piece.size() <= width);
            letters += letters_of(piece);
        }
        REQUIRE(letters == letters_of(text));
    }
}

TEST_CASE("A list of words has only whole ones, in any letter case") {
    CHECK(is_listed("KILL", "kill score"));
    CHECK(is_listed("score", "kill,Score"));
    CHECK_FALSE(is_listed("kil", "kill score"));
    CHECK_FALSE(is_listed("kill score", "kill score"));
    CHECK_FALSE(is_listed("", "kill,  score"));
}

TEST_CASE("Text never has the mark by which a game looks up its own strings") {
    GameSpec marking = spec();
    marking.reference_mark = "@@@";
    CHECK(for_screen("a@@b @@@MENU", marking) == "a@@b @@ @MENU");
    CHECK(for_screen("@@@@@@@", marking) == "@@ @@ @@ @");
    CHECK(for_screen("@@@MENU", spec()) == "@@@MENU");
}

} // namespace troupe::idtech3

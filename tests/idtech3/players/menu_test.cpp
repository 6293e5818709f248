#include "plugin/idtech3/players/menu.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <sstream>

namespace troupe::idtech3 {
namespace {

using MenuLines = std::vector<std::string>;

MenuLines lines_of_menu(const std::string& name, const MenuLines& entries, std::uint32_t first = 1,
                        bool more = false) {
    std::vector<const char*> texts(entries.size());
    std::ranges::transform(entries, texts.begin(), &std::string::c_str);
    std::istringstream text{menu_text({.size = sizeof(troupe_menu),
                                       .name = name.c_str(),
                                       .entries = texts.data(),
                                       .entry_count = texts.size(),
                                       .first = first,
                                       .more = more},
                                      spec())};
    MenuLines lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(line);
    }
    return lines;
}

MenuLines as_read(MenuLines lines) {
    std::ranges::transform(lines, lines.begin(), without_colours);
    return lines;
}

} // namespace

TEST_CASE("A menu has its name, its numbered entries and a hint") {
    CHECK(as_read(lines_of_menu("Wuher", {"A drink", "News"})) ==
          MenuLines{"Wuher", "1 A drink", "2 News", "/talk <number>"});
    CHECK(as_read(lines_of_menu("", {"A room"}, 9, true)) ==
          MenuLines{"9 A room", "/talk <number>, or /talk 0 for more"});
    CHECK(lines_of_menu("Wuher", {}).empty());
}

TEST_CASE("A menu's long entries share the spare lines, and are cut beyond those") {
    const std::string wordy = "I am looking for a pilot who can take us to Alderaan";
    CHECK(as_read(lines_of_menu("", {wordy})) ==
          MenuLines{"1 I am looking for a pilot who can take", "us to Alderaan", "/talk <number>"});

    const MenuLines full = as_read(lines_of_menu("Wuher", MenuLines(8, wordy)));
    REQUIRE(full.size() == 12);
    CHECK(full[4] == "us to Alderaan");
    CHECK(full[10] == "8 I am looking for a pilot who can...");
}

TEST_CASE("An admin's text stays text in a menu") {
    CHECK(lines_of_menu("^1O\"d^", {"100%s; \"quit\"\n^5now", "Next"}) ==
          MenuLines{"^2^1O'd^", "^31^7 100%s; 'quit'?^5now", "^32^7 Next", "^5/talk <number>"});
}

TEST_CASE("Any menu fits a client's screen and one command") {
    const std::string piece = GENERATE(as<std::string>(), "W", "^1", "^1a ", "^", "ß", "\n", " ");
    const std::size_t count = GENERATE(1U, 3U, 8U);
    std::string text;
    for (int index = 0; index < 500; ++index) {
        text += piece;
    }
    const MenuLines lines = lines_of_menu(text, MenuLines(count, text), 995, true);
    CHECK(lines.size() <= 12);
    CHECK(std::ranges::count_if(lines, [](auto& line) { return line.starts_with("^3"); }) ==
          static_cast<std::ptrdiff_t>(count));
    for (const std::string& line : lines) {
        CHECK(line.size() < 50);
        CHECK(without_colours(line).size() <= 40);
    }
}

} // namespace troupe::idtech3

#include "server_stub/events/prose.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/lines/line_splitter.hpp"
#include "server_stub/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/events.hpp"

namespace troupe::tests {
namespace {

namespace stub = server_stub;

Texts split(std::string_view bytes, std::size_t piece) {
    stub::LineSplitter splitter;
    for (std::size_t start = 0; start < bytes.size(); start += piece) {
        splitter.feed(bytes.substr(start, piece));
    }
    splitter.finish();
    Texts lines;
    while (const auto line = splitter.next()) {
        lines.push_back(*line);
    }
    return lines;
}

TEST_CASE("Lines are the same however their bytes arrive") {
    const std::size_t piece = GENERATE(1U, 2U, 5U, 100U);
    CHECK(split("\xEF\xBB\xBFone\r\n\ntwo\nthree", piece) == Texts{"one", "", "two", "three"});
    CHECK(split("one\n", piece) == Texts{"one"});
    CHECK(split("", piece).empty());
}

TEST_CASE("An overlong line is cut, and still shows that it was too long") {
    const std::string longest(stub::longest_line, 'x');
    CHECK(split("\xEF\xBB\xBF" + longest + "\r\n", 4096).at(0).size() == stub::longest_line);

    const Texts lines =
        split("\xEF\xBB\xBF" + longest + std::string(1 << 20, '\r') + "\nnext", 4096);
    CHECK(lines.at(0).size() > stub::longest_line);
    CHECK(lines.at(0).size() < stub::longest_line + 10);
    CHECK(lines.at(1) == "next");
}

TEST_CASE("Only printable UTF-8 is left for a terminal") {
    CHECK(stub::for_terminal("Zoë 守\t🙂") == "Zoë 守 🙂");
    CHECK(stub::for_terminal("\x1b[2J\r\x7f") == "�[2J��");
    CHECK(stub::for_terminal("\xC2\x9Bm") == "�m");
    CHECK(stub::for_terminal("\xE9t\xC3") == "�t�");
    CHECK(stub::for_terminal("\xC0\x9B") == "��");
}

TEST_CASE("The colour of a name ends with the name") {
    const stub::Event speech{
        0, stub::events::Speech{"admin", 1, "^1Guard", "Halt ^ ^2now^", TROUPE_MANNER_SAY}};
    CHECK(as_prose(speech, stub::Colours::ansi) ==
          "\x1b[31mGuard\x1b[0m: Halt ^ \x1b[32mnow^\x1b[0m");
    CHECK(as_prose(speech, stub::Colours::dropped) == "Guard: Halt ^ now^");
}

TEST_CASE("Each manner of speech, a sound and a firing read as what they are") {
    const auto prose = [](const stub::Event::Details& details) {
        return as_prose({0, details}, stub::Colours::dropped);
    };
    const auto spoken = [&](std::uint32_t manner) {
        return prose(stub::events::Speech{"admin", 1, "Guard", "waits", manner});
    };
    CHECK(spoken(TROUPE_MANNER_ME) == "* Guard waits");
    CHECK(spoken(TROUPE_MANNER_SHOUT) == "Guard shouts: waits");
    CHECK(spoken(TROUPE_MANNER_WHISPER) == "Guard whispers to admin: waits");
    CHECK(spoken(TROUPE_MANNER_NARRATE) == "waits");
    CHECK(spoken(99) == "Guard: waits");
    CHECK(prose(stub::events::Sound{"bell", Vector{1, 2, 3}}) ==
          "[0.00s] The sound bell plays at 1 2 3");
    CHECK(prose(stub::events::Fire{"gate"}) == "[0.00s] The map's gate is fired");
}

} // namespace
} // namespace troupe::tests

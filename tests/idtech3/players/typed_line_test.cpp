#include "plugin/idtech3/players/typed_line.hpp"

#include "tests/support/catch.hpp"

#include <algorithm>
#include <random>

namespace troupe::idtech3 {
namespace {

using Words = std::vector<std::string>;

/// A model of what the engine makes of a client's command. Quotes hold a word together and also
/// end one, `//` outside them ends the line, and then every `;` becomes a space.
Words split(std::string_view line) {
    Words words;
    while (!line.empty() && !line.starts_with("//")) {
        if (line.front() == ' ') {
            line.remove_prefix(1);
            continue;
        }
        const std::size_t quotes = line.front() == '"' ? 1 : 0;
        line.remove_prefix(quotes);
        const std::size_t end =
            quotes > 0 ? line.find('"') : std::min(line.find_first_of(" \""), line.find("//"));
        std::string& word = words.emplace_back(line.substr(0, end));
        std::ranges::replace(word, ';', ' ');
        line.remove_prefix(std::min(word.size() + quotes, line.size()));
    }
    return words;
}

TypedLine received(const Words& words) {
    return from_client(words).value_or(TypedLine{"(not for Troupe)"});
}

TypedLine through_chat_box(const std::string& typed) {
    return received(split("say \"" + typed + '"'));
}

/// Bare words and quoted texts. Those in quotes have at least `fewest` words.
std::string any_command(std::mt19937& random, std::size_t fewest) {
    const Words vocabulary{"say", "1",  "Halt!", "there?", "-1.5", "it's",  "^3gold", "...",
                           "a/b", ":)", ".5",    "\\",     "#1",   "well,", "!",      "?"};
    const auto any_word = [&] { return vocabulary[random() % vocabulary.size()]; };
    std::string line = "/npc";
    for (auto items = 1 + random() % 6; items > 0; --items) {
        if (random() % 2 == 0) {
            line += ' ' + any_word();
            continue;
        }
        std::string text;
        for (auto words = fewest + random() % 4; words > 0; --words) {
            text += (text.empty() ? "" : " ") + any_word();
        }
        line += " \"" + text + '"';
    }
    return line;
}

} // namespace

TEST_CASE("The words that the real engine hands over are put together again") {
    SECTION("from the game's console") {
        const Words words{"npc", "route", "1", "2", "say", "Halt, 100. http://x"};
        CHECK(split(R"(npc route 1 2 say "Halt, 100. http://x")") == words);
        CHECK(received(words).text == R"(/npc route 1 2 say "Halt, 100. http://x")");
    }
    SECTION("from the chat box") {
        const Words words{"say", "/npc route 1 2 say ", "two", "words", " exit"};
        CHECK(split(R"(say "/npc route 1 2 say "two words" exit")") == words);
        CHECK(received(words).text == R"(/npc route 1 2 say "two words" exit)");
        CHECK_FALSE(received(words).cut_short);
    }
    SECTION("from the chat box, which loses a semicolon and all after //") {
        const Words words{"say", "/npc route 1 2 say ", "a ", "b"};
        CHECK(split(R"(say "/npc route 1 2 say "a; b // c" exit")") == words);
        CHECK(received(words).text == R"(/npc route 1 2 say "a b)");
        CHECK(received(words).cut_short);
    }
}

TEST_CASE("A line comes through the chat box as it was typed") {
    const std::string typed =
        GENERATE(as<std::string>{}, "/npc", "/npc list", R"(/npc edit 1 name "")",
                 R"(/npc spawn name "none" key a)", R"(/npc say 1 He said "go", and left)",
                 R"(/npc say 1 Did he say "go"?)", "/npc say 1 http://x");
    CHECK(through_chat_box(typed).text == typed);
}

TEST_CASE("Any line with quoted texts survives the chat box") {
    std::mt19937 random{1};
    for (int count = 0; count < 2000; ++count) {
        const std::string typed = any_command(random, 0);
        const TypedLine line = through_chat_box(typed);
        REQUIRE(line.text == typed);
        REQUIRE_FALSE(line.cut_short);
    }
}

TEST_CASE("Any line with quoted texts of several words survives a console") {
    std::mt19937 random{2};
    for (int count = 0; count < 2000; ++count) {
        const std::string typed = any_command(random, 2);
        REQUIRE(from_console(split(typed.substr(1))).text == typed);
    }
}

TEST_CASE("A console drops the quotes round one word, but not round none") {
    CHECK(from_console(split(R"(npc edit 1 name "Ann" key "")")).text ==
          R"(/npc edit 1 name Ann key "")");
}

TEST_CASE("Every way of chatting is looked at, since a password may be in it") {
    const std::string command =
        GENERATE(as<std::string>{}, "say", "SAY", "say_team", "tell 3", "vsay", "votell 3");
    CAPTURE(command);
    CHECK(received(split(command + R"( "/npc login a b")")).text == "/npc login a b");
    CHECK(received(split(command + " /npc login a b")).text == "/npc login a b");
}

TEST_CASE("The players' commands get their slash in a console, and never in the chat box") {
    const std::string typed =
        GENERATE(as<std::string>{}, "talk", "Talk 2", R"(calendar "Old Maya" week)");
    CHECK(received(split(typed)).text == '/' + typed);
    CHECK(received(split('/' + typed)).text == '/' + typed);
    CHECK(through_chat_box('/' + typed).text == '/' + typed);
    CHECK(through_chat_box(typed).text == typed);
}

TEST_CASE("Other commands of a client are left to the game") {
    for (const char* line :
         {"", "team red", "say", "tell", "tell 3", "npcs", "talks", "callvote map a"}) {
        CAPTURE(line);
        CHECK_FALSE(from_client(split(line)).has_value());
    }
}

TEST_CASE("Another command word stands for npc, in the console and in chat") {
    const auto typed = [](const Words& words) {
        return from_client(words, "cast").value_or(TypedLine{"nothing"}).text;
    };
    CHECK(typed({"cast"}) == "/npc");
    CHECK(typed({"/CAST", "say", "1", "Good day"}) == "/npc say 1 \"Good day\"");
    CHECK(typed({"say", "/cast list"}) == "/npc list");
    CHECK(typed({"say", "^2cast login a b"}) == "npc login a b");
    CHECK(typed({"say", "/castle list"}) == "/castle list");
    CHECK(typed({"castle"}) == "nothing");
    CHECK_FALSE(from_client(Words{"cast", "list"}));
}

} // namespace troupe::idtech3

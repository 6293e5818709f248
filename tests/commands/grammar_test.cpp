#include "base/text.hpp"
#include "commands/grammar/grammar.hpp"
#include "tests/support/catch.hpp"

#include <fmt/core.h>

#include <random>

namespace troupe::commands {
namespace {

using Error = ParseError::Kind;

const Grammar& grammar() {
    static const ValueSyntax id{Takes::whole, "<id>"};
    static const Grammar instance{{
        {{"go", id},
         {{"wait", {.kind = Takes::duration, .least = 0, .most = 60'000}},
          {"say", {Takes::text, "<text>", {"none"}}},
          {"at", {Takes::position}},
          {"key", {Takes::name}},
          {"exit", {}}}},
        {{"stop", id, "now"}},
        {{"shout", optionally({Takes::rest})}},
    }};
    return instance;
}

Value only_option(std::string_view line, Origin origin = Origin::chat) {
    const Parsed parsed = grammar().parse(line, origin);
    REQUIRE_FALSE(parsed.error);
    REQUIRE(parsed.options.size() == 1);
    return parsed.options.front().value;
}

} // namespace

TEST_CASE("a parse error has a kind and a position") {
    const auto [line, kind, position] = GENERATE(table<std::string, Error, std::size_t>({
        {"  og 1", Error::unknown_command, 2},
        {"\"go\" 1", Error::unknown_command, 0},
        {"goo 1", Error::unknown_command, 0},
        {"go", Error::missing_argument, 2},
        {"go x", Error::bad_value, 3},
        {"stop 1 later", Error::unknown_word, 7},
        {"stop 1 now please", Error::extra_word, 11},
        {"go 1 exit exits", Error::unknown_option, 10},
        {"go 1 \"exit\"", Error::unknown_option, 5},
        {"go 1 exit wait", Error::missing_value, 14},
        {"go 1 wait 3x exit", Error::bad_value, 10},
        {"go 1 at 1 2 three", Error::bad_value, 12},
    }));
    CAPTURE(line);
    const auto error = grammar().parse(line, Origin::chat).error;
    REQUIRE(error);
    CHECK(error->kind == kind);
    CHECK(error->position == position);
}

TEST_CASE("a bad value has a fault") {
    const auto [option, fault] = GENERATE(table<std::string, Fault>({
        {"at nan 0 0", Fault::wrong_kind},
        {"at 1e999 0 0", Fault::not_finite},
        {"at 0 1000001 0", Fault::out_of_range},
        {"at 0 0", Fault::incomplete},
        {"at 1,500 0 0", Fault::ambiguous_comma},
        {"wait 1.5", Fault::wrong_kind},
        {"wait 2m", Fault::out_of_range},
        {"say \"\"", Fault::empty},
        {"say " + std::string(256, 'a'), Fault::too_long},
        {"say caf\xE9", Fault::not_utf8},
        {"say \"a\xC2\x9B\"", Fault::control_character},
        {"key This", Fault::reserved},
        {"key 1st", Fault::wrong_kind},
    }));
    CAPTURE(option);
    const auto error = grammar().parse("go 1 " + option, Origin::chat).error;
    REQUIRE(error);
    CHECK(error->fault == fault);
}

TEST_CASE("options before a bad word are accepted, in order") {
    const Parsed parsed = grammar().parse("GO 7 Exit WAIT 1,5s sya hi exit", Origin::chat);
    CHECK((parsed.arguments == std::vector<Value>{std::int64_t{7}}));
    REQUIRE(parsed.options.size() == 2);
    CHECK(parsed.options[0].index == 4);
    CHECK((parsed.options[1].value == Value{TimeRange{Time{1500}, Time{1500}}}));
    CHECK(parsed.error->suggestion == "say");
}

TEST_CASE("only files have escapes and comments") {
    CHECK((only_option(R"(go 1 say "a\\b\"c\d" # so)", Origin::file) == Value{R"(a\b"c\d)"}));
    CHECK((only_option(R"(go 1 say "a\\b\")") == Value{R"(a\\b\)"}));
    CHECK((only_option("go 1 say #1") == Value{"#1"}));
}

TEST_CASE("the rest of a line loses only quotes that are around all of it") {
    const auto rest = [](std::string_view line) {
        return std::get<std::string>(grammar().parse(line, Origin::chat).arguments.at(0));
    };
    CHECK(rest(R"(shout "Two  Words" )") == "Two  Words");
    CHECK(rest(R"(shout "No," he said  )") == R"("No," he said)");
}

TEST_CASE("every coordinate reads back exactly") {
    std::mt19937_64 random{1}; // NOLINT(cert-msc51-cpp): the test must repeat.
    std::uniform_real_distribution<double> coordinate{-farthest_coordinate, farthest_coordinate};
    for (int round = 0; round < 2000; ++round) {
        const Vector at{coordinate(random), coordinate(random), 1 / coordinate(random)};
        REQUIRE((only_option(fmt::format("go 1 at {} {} {}", at.x, at.y, at.z)) == Value{at}));
    }
}

} // namespace troupe::commands

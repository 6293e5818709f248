// How scripts are read, and what is printed.
#include "server_stub/limits.hpp"
#include "tests/server_stub/command.hpp"
#include "tests/support/catch.hpp"

#include <sstream>

namespace troupe::tests {
namespace {

using namespace std::string_literals;

Outcome run_for_a_person(const std::string& script) {
    return run_program(stub_command(Stub(), {"--script", "-"}), script);
}

TEST_CASE("Every line is counted, and all but empty lines and comments are echoed") {
    const Events events = play("# a comment\n\n\t\nhello there\n\t# another\n@bodies\n");
    CHECK(events.types() == Texts{"input", "chat", "input"});
    CHECK(events.at(0).line == 4);
    CHECK(events.at(0).text == "hello there");
    CHECK(events.at(1).from == "admin");
    CHECK(events.at(1).text == "hello there");
    CHECK(events.at(2).line == 6);
}

TEST_CASE("A script file plays the same as people save it") {
    const std::string bytes = GENERATE("@at 1 2 3\n/npc spawn here\n@bodies\n",
                                       "\xEF\xBB\xBF@at 1 2 3\r\n/npc spawn here\r\n@bodies",
                                       "  @AT\t+1  2.0 3e0 \n/npc spawn here\n@bodies\r");
    const Stub stub;
    stub.data().write("script.txt", bytes);
    const Outcome outcome =
        run_program(stub_command(stub, {"--json", "--script", stub.data().file("script.txt")}));
    CHECK(outcome.status == 0);
    CHECK(parse_events(outcome.output).body(1).position == Point{1, 2, 3});
}

TEST_CASE("A script exits 0 whatever the replies were, and its log is on standard error") {
    const Outcome outcome = Stub().run("/npc nonsense");
    CHECK(outcome.status == 0);
    const Events replies = parse_events(outcome.output).of("reply");
    CHECK(replies.first().to == "admin");
    CHECK(replies.first().kind == "error");
    CHECK(replies.first().text.starts_with("^8+++^7 "));
    CHECK_THAT(outcome.errors, has("nonsense"));
}

TEST_CASE("A bad @ line exits 2 with its number, and nothing after it runs") {
    const std::string line = GENERATE(
        as<std::string>(), "@", "@fly", "@at 1 2", "@at 1 2 3 4 5 6", "@at 1 2 x", "@at nan 0 0",
        "@at 0 0 0 inf", "@at 1e10 0 0", "@spectate", "@as", "@as bob root", "@as \"\"",
        "@as b\x1b[0mob", "@as " + std::string(256, 'a'), "@leave now", "@wait", "@wait -1",
        "@wait 1.5", "@wait 31622400001", "@wait 99999999999999999999", "@wall 1 2 3",
        "@at 0 0 0 0 91", "@walk 1 2 3 0", "@walk 1 2", "@unwall all", "@push 1 0 0",
        "@push 2 0 0 0", "@kill 0", "@kill nobody", "@use 2", "@hurt 2", "@hurt", "@account a b",
        "@crouch", "@crouch low", "@jump 1 2 3 0", "@map", "@bodies 1", "@bodies\0"s,
        "@bodies" + std::string(server_stub::longest_line, ' '));
    CAPTURE(line.substr(0, 40));
    const Outcome outcome = Stub().run("/npc spawn\n\n" + line + "\nhello");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, has("line 3: ") && !has("\x1b"));
    CHECK(parse_events(outcome.output).of("chat").empty());
}

TEST_CASE("The 1,001st wall or player is refused") {
    std::string players;
    for (int number = 1; number <= 1000; ++number) {
        players += "@as player" + std::to_string(number) + "\n";
    }
    CHECK_THAT(Stub().run(players).errors, has("line 1000: There are 1000 players"));
    CHECK_THAT(Stub().run(repeated("@wall 0 0 1 1\n", 1001)).errors,
               has("line 1001: There are 1000 walls"));
}

TEST_CASE("What a line causes is out before the next line is read") {
    Process stub(stub_command(Stub(), {"--script", "-", "--json"}));
    stub.send("/npc spawn\n");
    CHECK_THAT(stub.wait_for_output(R"("event":"spawn")"), has(R"("pos":[64.0,0.0,0.0])"));
    stub.send("@bodies\n");
    CHECK_THAT(stub.wait_for_output(R"("event":"body")"), has(R"("emote":null)"));
    CHECK(stub.finish().status == 0);
}

TEST_CASE("Stray bytes break neither the JSON nor a terminal") {
    const std::string line = "caf\xE9 \x1b[2J\x07 \"\\ \xC2\x9B é";
    const Outcome json = Stub().run(line);
    CHECK(parse_events(json.output).last().text == "caf� \x1b[2J\x07 \"\\ \xC2\x9B é");
    CHECK_THAT(json.output, !has("\x1b") && !has("\xC2\x9B"));
    CHECK(run_for_a_person(line).output ==
          "admin> caf� �[2J� \"\\ � é\n<admin> caf� �[2J� \"\\ � é\n");
}

TEST_CASE("A line with a zero byte is refused, not cut short") {
    const Events events = play("/npc spawn\0 nonsense"s);
    CHECK(events.reply() == error("zero byte"));
    CHECK(events.of("spawn").empty());
}

TEST_CASE("An overlong line is refused, by the plugin or by the stub, and the script goes on") {
    const std::string command = "/npc spawn name " + std::string(5000, 'x');
    CHECK(play(command).reply() == error("4096"));

    const Events events = play(std::string(3'000'000, 'x') + "\nhello");
    CHECK(events.reply() == error("65536"));
    CHECK(events.first().text.size() < 66'000);
    CHECK(events.of("chat").texts() == Texts{"hello"});
}

TEST_CASE("Without --json the events are sentences without colour codes") {
    const std::string output = run_for_a_person(walker + R"(@as bob
@as admin
/npc say guard ^1Halt
/npc emote guard sit
@wait 100
@bodies
@wall 2900 -50 3100 50
@wait 100
/npc remove guard
@help)")
                                   .output;
    CHECK_THAT(output, has("\n+++ ") && !has("^8") && !has("\x1b"));
    CHECK_THAT(output, has("\nGuard: Halt\n") && has("\n(to bob) Guard: Halt\n"));
    CHECK_THAT(output, has("[0.00s] NPC 1 plays sit\n") && has(", yaw 0, holding sit\n"));
    CHECK_THAT(output, has("NPC 1 stalls: no path\n") && has("[0.20s] NPC 1 disappears\n"));
    CHECK_THAT(output, has("@push NPC X Y Z"));
}

TEST_CASE("The example in the stub's manual prints what the manual says") {
    const std::string manual = read_file(source_folder() / "docs/reference/stub.md");
    std::size_t end = 0;
    const auto next_block = [&] {
        const std::size_t start = manual.find('\n', manual.find("```text", end)) + 1;
        end = manual.find("```", start);
        return manual.substr(start, end - start);
    };
    std::istringstream output(run_for_a_person(next_block()).output);
    std::string happenings;
    for (std::string line; std::getline(output, line);) {
        if (!line.starts_with("admin> ") && !line.starts_with("+++ ")) {
            happenings += line + '\n';
        }
    }
    CHECK(happenings == next_block());
}

} // namespace
} // namespace troupe::tests

// Real time without a terminal, and every way in which the stub ends.
#include "tests/server_stub/command.hpp"
#include "tests/support/catch.hpp"

#include <csignal>

namespace troupe::tests {
namespace {

TEST_CASE("The end of a script keeps unsaved work and reports no despawns") {
    const Stub stub;
    CHECK(stub.play("/npc spawn").of("despawn").empty());
    CHECK(stub.has_scene("recovery-stub"));
}

TEST_CASE("A bad @ line keeps unsaved work") {
    const Stub stub;
    CHECK(stub.run("/npc spawn\n@oops").status == 2);
    CHECK(stub.has_scene("recovery-stub"));
}

TEST_CASE("A signal keeps unsaved work, whatever the stub is waiting for") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const bool scripted = GENERATE(true, false);
    const std::string last_line = GENERATE("@wait 31622400000", "@wait 0");
    CAPTURE(signal, scripted, last_line);
    const Stub stub;
    Process process(stub_command(stub, scripted ? Texts{"--script", "-"} : Texts{}));
    process.send("/npc spawn\n" + last_line + "\n");
    process.wait_for_output(last_line);
    process.signal(signal);
    CHECK(process.finish().status == (scripted ? 128 + signal : 0));
    CHECK(stub.has_scene("recovery-stub"));
}

TEST_CASE("The stub ends when the reader of its output leaves, and keeps unsaved work") {
    const Stub stub;
    const Outcome outcome = run_program(in_shell(
        R"({ echo /npc spawn; yes hello; } | "$@" | grep -q appears; exit ${PIPESTATUS[1]})",
        stub_command(stub, {"--script", "-"})));
    CHECK(outcome.status == 141);
    CHECK(stub.has_scene("recovery-stub"));
}

TEST_CASE("Output that cannot be written is an error") {
    const Stub stub;
    const Outcome outcome = run_program(
        in_shell(R"("$@" >/dev/full)", stub_command(stub, {"--script", "-"})), "/npc spawn\n");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, has("No space left"));
    CHECK(stub.has_scene("recovery-stub"));
}

TEST_CASE(
    "Without a terminal, lines are read in real time to their end, and a bad one is forgiven") {
    const Stub stub;
    stub.data().write("lines.txt", walker + "@oops\n@wait 100\n@bodies");
    const std::string way = GENERATE(R"(cat lines.txt | "$@")", R"("$@" <lines.txt)");
    const Outcome outcome = run_program(
        joined({"env", "-C", stub.data().path()}, in_shell(way, stub_command(stub, {"--json"}))));
    CHECK(outcome.status == 0);
    const Events events = parse_events(outcome.output);
    CHECK(events.reply("@oops") == error("@oops"));
    CHECK(events.body(1).time >= 100);
    CHECK(events.body(1).position.x > 14);
    CHECK(stub.has_scene("recovery-stub"));
}

TEST_CASE("Time passes while the stub waits for a line") {
    Process process(stub_command(Stub()));
    process.send(walker + "@push guard 2960 0 0\n");
    CHECK_THAT(process.wait_for_output("NPC 1 arrives"), has("waypoint 1"));
    const Outcome outcome = process.finish();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.output, !has("\x1b") && !has("^8"));
}

TEST_CASE("An empty or closed standard input ends the stub") {
    const std::string way = GENERATE(R"("$@" </dev/null)", R"("$@" <&-)");
    CHECK(run_program(in_shell(way, stub_command(Stub()))).status == 0);
}

TEST_CASE("--play shows a scene and, without a terminal, exits without reading") {
    const Stub stub;
    stub.write_scene("near", "route 1 1 at 30 0 0 dwell 1m\nroute 1 2 at 0 0 0\n"
                             "spawn at 0 0 0 route 1\n");
    const Outcome outcome = run_program(
        stub_command(stub, {"--scene", stub.data().file("scenes/near.scene"), "--play", "200"}),
        "hello\n");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.output, has("NPC 1 arrives at waypoint 1") && !has("hello"));
}

} // namespace
} // namespace troupe::tests

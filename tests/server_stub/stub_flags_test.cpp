#include "tests/server_stub/command.hpp"
#include "tests/support/catch.hpp"

#include <filesystem>

namespace troupe::tests {
namespace {

TEST_CASE("A bad flag exits 2 and is named") {
    const auto [flags, cause] = GENERATE(table<Texts, std::string>({
        {{"--bogus"}, "--bogus"},
        {{"stray"}, "stray"},
        {{"--seed", "-1"}, "--seed"},
        {{"--seed", "one"}, "'one'"},
        {{"--frame-ms", "0"}, "--frame-ms"},
        {{"--frame-ms", "86400001"}, "--frame-ms"},
        {{"--listen", "65536"}, "--listen"},
        {{"--listen", "0", "--script", "-"}, "--listen"},
        {{"--play", "1", "--script", "-"}, "--play"},
        {{"--max-bodies", "1.5"}, "--max-bodies"},
        {{"--set", "max_routes"}, "KEY=VALUE"},
        {{"--set", "no_such_setting=1"}, "no_such_setting"},
        {{"--set", "max_routes=many"}, "max_routes"},
        {{"--script", "missing.txt"}, "missing.txt: No such file"},
        {{"--script", "."}, "Is a directory"},
        {{"--plugin", "missing.so"}, "missing.so"},
    }));
    CAPTURE(flags);
    const Outcome outcome = run_program(stub_command(Stub(), joined({"--json"}, flags)));
    CHECK(outcome.status == 2);
    CHECK(outcome.output.empty());
    CHECK_THAT(outcome.errors, has(cause));
}

TEST_CASE("The stub prints its help and its version") {
    const Outcome help = run_program({stub_path(), "--help"});
    CHECK(help.status == 0);
    CHECK_THAT(help.output, has("--script FILE"));
    const Outcome version = run_program({stub_path(), "--version"});
    CHECK(version.status == 0);
    CHECK_THAT(version.output, Catch::Matchers::Matches("troupe-stub \\d+\\.\\d+\\.\\d+\n"));
}

TEST_CASE("--set may repeat, and the last value counts") {
    const Events events =
        play("/npc route 12 1\n/npc route 13 1\n/npc spawn\n/npc spawn",
             {"--set", "max_routes=3", "--set", "max_npcs=1", "--set", "max_routes=12"});
    CHECK(events.reply("/npc route 12 1") == ok());
    CHECK(events.reply("/npc route 13 1") == error());
    CHECK(events.reply("/npc spawn", 1) == error());
}

TEST_CASE("--scene loads a file before the first line") {
    const Stub stub;
    stub.data().write("any where.txt", "spawn id 7 at 1 2 3\n");
    const Events events = stub.play("@bodies", {"--scene", stub.data().file("any where.txt")});
    CHECK(events.body(7).position == Point{1, 2, 3});
}

TEST_CASE("A refused --scene exits 1 with its errors") {
    const Stub stub;
    stub.data().write("gate.scene", "spawn at 0 0 0\nspwan at 0 0 0\n");
    const Outcome outcome = stub.run("hello", {"--scene", stub.data().file("gate.scene")});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, has("gate.scene:2"));
    CHECK(parse_events(outcome.output).reply() == error("gate.scene:2"));
    CHECK(parse_events(outcome.output).of("input").empty());
    CHECK(stub.run("", {"--scene", stub.data().file("missing.scene")}).status == 1);
}

TEST_CASE("--max-bodies limits the NPCs, and a repeated flag takes its last value") {
    const Events events =
        play("/npc spawn\n/npc spawn\n/npc spawn", {"--max-bodies", "9", "--max-bodies", "2"});
    CHECK(events.of("spawn").size() == 2);
    CHECK(events.reply("/npc spawn", 2) == error());
}

TEST_CASE("--plugin names the library, and without it a stub that has none says so") {
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder.file("bin"));
    std::filesystem::copy(stub_path(), folder.file("bin/stub"));
    std::filesystem::copy(library_path(), folder.file("other.so"));
    const Texts command{"env", "-C", folder.path(), "bin/stub", "--data", ".", "--script", "-"};

    const Outcome without = run_program(command);
    CHECK(without.status == 2);
    CHECK_THAT(without.errors, has("libtroupe.so"));
    CHECK_THAT(run_program(joined(command, {"--plugin", "other.so"}), "/npc spawn").output,
               has("NPC 1 appears"));
}

TEST_CASE("The data folder follows XDG_DATA_HOME, or else HOME") {
    const TemporaryFolder home;
    const auto save = [&](const std::string& data_home) {
        return run_program({"env", "HOME=" + home.path().string(), "XDG_DATA_HOME=" + data_home,
                            stub_path(), "--script", "-"},
                           "/npc spawn\n/npc scene save gate\n");
    };
    CHECK(save(home.file("xdg")).status == 0);
    CHECK(home.has("xdg/troupe/scenes/gate.scene"));
    CHECK_FALSE(home.has(".local"));
    CHECK(save("").status == 0);
    CHECK(home.has(".local/share/troupe/scenes/gate.scene"));
}

TEST_CASE("One seed gives one output") {
    const std::string script = walker + "@wait 30000\n@bodies";
    const Texts flags{"--seed", "18446744073709551615"};
    const Outcome first = Stub().run(script, flags);
    CHECK(parse_events(first.output).visits(2) == Numbers{1, 2});
    CHECK(Stub().run(script, flags).output == first.output);
}

} // namespace
} // namespace troupe::tests

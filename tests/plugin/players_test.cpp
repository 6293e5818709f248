// Who may do what, the host's own commands, and what reaches the log.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"

#include <array>
#include <cstdio>

namespace troupe::tests {
namespace {

/// Answers with the player's name and the words, so that a test sees what the host was given.
std::uint32_t echo(void* /*context*/, const troupe_player* from, const char* const* words,
                   std::size_t count, char* reply, std::size_t size) {
    std::string text = from->name;
    for (std::size_t index = 0; index < count; ++index) {
        text += std::string(" <") + words[index] + '>';
    }
    static_cast<void>(std::snprintf(reply, size, "%s", text.c_str()));
    return count == 0 ? TROUPE_REPLY_ERROR : TROUPE_REPLY_OK;
}

void add_commands(troupe_host& table) {
    constexpr std::size_t size = sizeof(troupe_command);
    static constexpr std::array<troupe_command, 3> commands{
        {{size, "login", "<rank> <password>", "Takes a rank", "login director example", 0,
          TROUPE_COMMAND_SECRET, echo},
         {size, "weather", "<kind>", "Sets the weather", "weather rain", TROUPE_PERMISSION_NPC, 0,
          echo},
         {size, "ranks", "", "Lists the ranks", "ranks", 0, TROUPE_COMMAND_CONSOLE_ONLY, echo}}};
    table.commands = commands.data();
    table.command_count = commands.size();
}

FakePlayer& join_console(FakeHost& host) {
    FakePlayer& console = host.join("console", TROUPE_PERMISSION_NPC);
    console.flags = TROUPE_PLAYER_CONSOLE;
    return console;
}

} // namespace

TEST_CASE("A host's command gets its words, and its answer is the reply") {
    FakeHost host(add_commands);
    const Reply reply = host.type("/npc WEATHER \"light rain\" %s{}");
    CHECK(reply == ok());
    CHECK(reply.lines == Texts{"^8+++^7 admin <light rain> <%s{}>^8.^7"});
    CHECK(host.type("/npc weather") == error("admin"));
}

TEST_CASE("A host's command says who may run it") {
    FakeHost host(add_commands);
    const FakePlayer& guest = host.join("guest");
    CHECK(host.type("/npc login director pw", guest) == ok("guest <director> <pw>"));
    CHECK(host.type("/npc weather rain", guest) == error("permission"));
    CHECK(host.type("/npc ranks all") == error("console"));
    CHECK(host.type("/npc ranks all", join_console(host)) == ok("console <all>"));
}

TEST_CASE("Help lists a host's commands, and scenes refuse them") {
    FakeHost host(add_commands);
    CHECK(host.type("/npc help") == ok("weather", "login"));
    CHECK(host.type("/npc help weather") == ok("<kind>", "Sets the weather", "weather rain"));
    host.data.write("scenes/gate.scene", "weather rain\nlogin director hunter2\n");
    const Reply reply = host.type("/npc scene load gate");
    CHECK(reply == error("gate.scene:1", "gate.scene:2"));
    CHECK_THAT(reply.text + host.log(), !has("<rain>") && !has("hunter2"));
}

TEST_CASE("A host's command may not take the name of one of the plugin's") {
    const troupe_command clash{sizeof clash, "spawn", "", "Spawns", "spawn", 0, 0, echo};
    const FakeHost host([&](troupe_host& table) {
        table.commands = &clash;
        table.command_count = 1;
    });
    CHECK(host.instance() == nullptr);
    CHECK_THAT(host.log(), has("spawn"));
}

TEST_CASE("A password reaches nobody's chat and no log") {
    const std::string line =
        GENERATE("/npc login director hunter2", "npc login director hunter2",
                 "  NPC  Login director hunter2", "/npc logn director hunter2",
                 "/npc \"login director hunter2", "/npc\tlogin\tdirector\thunter2");
    INFO(line);
    FakeHost host(add_commands);
    host.type(line);
    host.type(line, host.join("guest"));
    host.type(line + std::string(5000, '!'));
    CHECK(host.events.of("chat").empty());
    CHECK_THAT(host.log(), !has("hunter2"));
}

TEST_CASE("Talk about NPCs is left to the host") {
    FakeHost host(add_commands);
    host.type("npc guards are everywhere");
    CHECK(host.events.of("chat").size() == 1);
}

TEST_CASE("The console has no position, so it must give one") {
    FakeHost host;
    const FakePlayer& console = join_console(host);
    CHECK(host.type("/npc spawn", console) == error("at <x> <y> <z>"));
    CHECK(host.type("/npc route 1 1 dwell 1s", console) == error("at <x> <y> <z>"));
    CHECK(host.type("/npc route 1 1 at 1 2 3", console) == ok());
    CHECK(host.type("/npc spawn at 1 2 3 name Ann", console) == ok());
    CHECK(host.type("/npc edit 1 here", console) == warning("here"));
    CHECK(host.body(1).report.position.z == 3);
}

TEST_CASE("The console hears no speech") {
    FakeHost host;
    const FakePlayer& console = join_console(host);
    host.direct({"spawn name Ann"});
    host.frame();
    host.type("/npc say 1 Hello", console);
    CHECK(host.events.of("speech").to("admin").size() == 1);
    CHECK(host.events.of("speech").to("console").empty());
}

TEST_CASE("Stored text is UTF-8 without control characters") {
    const std::string text = GENERATE("a\nb", "a\rb", "a\x1B[2J", "a\x7F", "a\u0085b", "caf\xE9",
                                      "\xC0\xAF", "\xED\xA0\x80");
    FakeHost host;
    CHECK(host.type("/npc spawn name \"" + text + '"') == error());
    CHECK(host.type("/npc route 1 1 say \"" + text + '"') == warning());
    CHECK_THAT(host.events.reply().text + host.log(), !has(text));
}

TEST_CASE("The log says who ran which command") {
    FakeHost host;
    host.type("/npc route 1 1 say \"100% {} %s\"", host.join("Maria{}", TROUPE_PERMISSION_NPC));
    const Event line = host.events.of("log").last();
    CHECK(line.kind == "info");
    CHECK_THAT(line.text, has("Maria{}") && has("route 1 1 say \"100% {} %s\""));
}

TEST_CASE("Of a refused or unknown command, only the first word is logged") {
    FakeHost host;
    host.type("/npc remove confidential", host.join("Intruder"));
    CHECK_THAT(host.events.of("log").last().text,
               has("Intruder") && has("remove") && has("refused"));
    host.type("/npc frobnicate confidential");
    CHECK_THAT(host.events.of("log").last().text, has("admin") && has("frobnicate"));
    host.type("/npc spawn confidential");
    CHECK_THAT(host.events.of("log").last().text, has("admin") && has("spawn"));
    CHECK_THAT(host.log(), !has("confidential"));
}

TEST_CASE("A player's name cannot forge a log line") {
    FakeHost host;
    host.type("/npc list", host.join("Eve\nadmin ran\x1B"));
    CHECK_THAT(host.events.of("log").last().text, has("Eve") && !has("\n") && !has("\x1B"));
}

TEST_CASE("The log has stalls, saves and loads") {
    FakeHost host;
    const auto logged = [&](const std::function<void()>& action) {
        std::string text;
        for (const Event& line : host.record(action).of("log")) {
            text += line.kind + ": " + line.text + '\n';
        }
        return text;
    };
    host.direct({"route 3 1 at 900 0 0", "route 3 2", "spawn id 42 route 3 speed 1"});
    CHECK_THAT(logged([&] { host.run(9000); }),
               has("warning") && has("42") && has("stalled") && has("no progress"));
    CHECK_THAT(logged([&] { host.direct({"scene save gate"}); }), has("aved") && has("gate"));
    CHECK_THAT(logged([&] { host.direct({"scene load gate"}); }), has("oaded") && has("gate"));

    host.direct({"scene auto gate", "spawn"});
    const auto begin_map = [&] { host.plugin().begin_map(host.instance(), "fake", 0); };
    CHECK_THAT(logged(begin_map), has("recovery-fake") && has("oaded") && has("gate"));
    host.data.write("scenes/gate.scene", "bogus\n");
    CHECK_THAT(logged(begin_map), has("gate.scene:1"));
}

} // namespace troupe::tests

// The promises of the C header: tables that grow, clocks, settings and instances.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/json.hpp"

#include <array>
#include <cstddef>

namespace troupe::tests {
namespace {

const Texts dweller{"route 1 1 at 0 0 0 dwell 2s", "route 1 2 at 150 0 0",
                    "spawn at 0 0 0 name Ann route 1"};

/// The structure as a later release might declare it.
template <typename Known>
struct Grown {
    Known known;
    std::array<double, 3> added{1, 2, 3};
};

/// The refusal, or nothing.
std::string configure(FakeHost& host, const char* name, const char* value) {
    const char* refusal = host.plugin().configure(host.instance(), name, value);
    return refusal == nullptr ? "" : refusal;
}

} // namespace

TEST_CASE("The plugin's table gives its size and version") {
    const Library library;
    CHECK(library.plugin().size == sizeof(troupe_plugin));
    CHECK_THAT(library.plugin().version, Catch::Matchers::Matches(R"(\d+\.\d+\.\d+)"));
    CHECK(library.plugin().create(nullptr) == nullptr);
    library.plugin().destroy(nullptr);
}

TEST_CASE("A host's table may be smaller or larger than the plugin's") {
    const std::size_t size = GENERATE(offsetof(troupe_host, trace), sizeof(troupe_host) + 64);
    FakeHost host([&](troupe_host& table) { table.size = size; });
    host.direct(dweller);
    host.direct({"spawn model sarge"});
    CHECK(host.run(3500).visits() == Numbers{1, 2});
    CHECK((host.queries > 0) == (size > sizeof(troupe_host)));
}

TEST_CASE("The elements of a host's arrays may be larger than the plugin's") {
    constexpr std::size_t emote_size = sizeof(Grown<troupe_emote>);
    const std::array<Grown<troupe_emote>, 2> emotes{
        {{{emote_size, "jig", false}}, {{emote_size, "hover", true}}}};
    FakeHost host([&](troupe_host& table) { table.emotes = &emotes[0].known; });
    CHECK(host.type("/npc emotes") == ok("jig", "hover"));
    host.direct({"route 1 1 at 50 0 0 say Hi", "route 1 2 at 900 0 0", "spawn name Ann route 1",
                 "spawn name Bo route 1"});

    std::array<Grown<troupe_body>, 2> bodies{{{host.body(2).report}, {host.body(1).report}}};
    std::array<Grown<troupe_player>, 2> players{
        {{host.admin().observed()}, {host.join("guest").observed()}}};
    players[0].known.size = players[1].known.size = sizeof players[0];
    const Grown<troupe_world> world{
        {sizeof world, &players[0].known, 2, &bodies[0].known, 2, sizeof bodies[0]}};
    host.plugin().frame(host.instance(), 50, &world.known);
    CHECK(host.events.of("arrive").size() == 2);
    CHECK(host.events.of("speech").to("guest").size() == 2);
}

TEST_CASE("Any of the host's functions may be missing") {
    FakeHost host([](troupe_host& table) {
        table = {.size = sizeof table, .data_folder = table.data_folder};
    });
    for (const std::string& command : dweller) {
        host.type("/npc " + command);
    }
    host.run(1000);
    host.type("/npc scene save gate");
    CHECK_THAT(host.data.read("scenes/gate.scene"), has("Ann"));
}

TEST_CASE("Only the steps of the clock matter, so it may wrap or restart") {
    const auto [start, jump] =
        GENERATE(table<std::int64_t, std::int64_t>({{INT32_MAX - 1000, INT32_MIN},
                                                    {5'000'000, 0},
                                                    {INT32_MIN, 0},
                                                    {INT64_MAX - 1000, INT64_MIN}}));
    FakeHost host;
    host.time = start;
    host.plugin().begin_map(host.instance(), "fake", host.time);
    host.direct(dweller);
    CHECK(host.run(1000).visits() == Numbers{1});
    host.time = jump;
    CHECK(host.run(900).of("walk").empty());
    CHECK(host.run(300).of("walk").size() == 1);
}

TEST_CASE("observe moves people and bodies without deciding anything") {
    FakeHost host;
    host.direct(dweller);
    FakePlayer& guest = host.join("guest");
    guest.position = {5000, 0, 0};
    const troupe_player player = guest.observed();
    troupe_body body = host.body(1).report;
    const troupe_world world{sizeof world, &player, 1, &body, 1, sizeof body};
    const auto observe = [&] { host.plugin().observe(host.instance(), &world); };

    CHECK(host.record(observe).empty());
    body.position = {4900, 0, 0};
    CHECK(host.record(observe).empty());
    host.type("/npc say 1 Hello");
    CHECK(host.events.of("speech").to("guest").size() == 1);
}

TEST_CASE("Instances in one process share nothing") {
    FakeHost first;
    FakeHost second;
    CHECK(configure(first, "max_routes", "20").empty());
    first.direct(dweller);
    CHECK(second.type("/npc route 20 1") == error());
    second.direct({"spawn name Bo"});
    CHECK_THAT(second.type("/npc list").text, has("Bo") && !has("Ann"));
    CHECK(second.run(3500).visits().empty());
    second.destroy();
    CHECK(first.run(3500).visits() == Numbers{1, 2});
    CHECK_THAT(first.log(), !has("Bo"));
}

TEST_CASE("A setting that cannot be used is refused with the reason") {
    FakeHost host;
    CHECK_THAT(configure(host, "max_rotes", "5"), has("max_rotes"));
    CHECK_THAT(configure(host, "max_routes", "1001"), has("1000"));
    CHECK_THAT(configure(host, "max_waypoints", "101"), has("100"));
    for (const char* value : {"", "many", "-1", "5x", "nan"}) {
        CHECK_THAT(configure(host, "speech_range", value), has("speech_range"));
        CHECK_THAT(configure(host, "max_npcs", value), has("max_npcs"));
    }
    CHECK(host.type("/npc route 11 1") == error());
}

TEST_CASE("A limit cannot be lowered below what the stage uses") {
    FakeHost host;
    host.direct({"route 5 1", "route 5 2", "route 5 3", "spawn", "spawn"});
    CHECK_FALSE(configure(host, "max_routes", "4").empty());
    CHECK_FALSE(configure(host, "max_waypoints", "2").empty());
    CHECK_FALSE(configure(host, "max_npcs", "1").empty());
    CHECK(configure(host, "max_routes", "5").empty());
    CHECK(configure(host, "max_waypoints", "3").empty());
    CHECK(configure(host, "max_npcs", "2").empty());
}

TEST_CASE("inspect answers its topics in JSON") {
    FakeHost host;
    host.direct({R"(spawn name "C:\ Zoë")"});
    const auto [topic, part] = GENERATE(table<const char*, std::string>(
        {{"commands", "dwell"}, {"settings", "speech_range"}, {"stage", R"(C:\\ Zo)"}}));
    const char* json = host.plugin().inspect(host.instance(), topic);
    REQUIRE(json != nullptr);
    CHECK(is_json(json));
    CHECK_THAT(json, has(part));
    CHECK(host.plugin().inspect(host.instance(), "weather") == nullptr);
}

TEST_CASE("inspect gives a position that no integer holds as it is") {
    FakeHost host;
    host.admin().position = {1e30, -12, 0};
    host.frame();
    CHECK_THAT(host.plugin().inspect(host.instance(), "live"), has(R"("pos":[1e+30,-12,0])"));
}

TEST_CASE("inspect lists the weeks of the first NPCs after a number") {
    FakeHost host;
    host.direct({"spawn", "spawn", "spawn", "fallback all hold"});
    CHECK_THAT(host.plugin().inspect(host.instance(), "first 1 after 1 weeks"),
               !has(R"("npc":1,)") && has(R"("npc":2,)") && !has(R"("npc":3,)"));
}

TEST_CASE("load_scene loads a file from anywhere, and says whether it did") {
    FakeHost host;
    host.data.write("elsewhere/good.txt", "spawn at 0 0 0\n");
    host.data.write("elsewhere/bad.txt", "bogus\n");
    const auto load = [&](const std::string& name) {
        const troupe_player from = host.admin().observed();
        return host.plugin().load_scene(host.instance(), &from, host.data.file(name).c_str());
    };
    CHECK(load("elsewhere/good.txt"));
    CHECK_FALSE(load("elsewhere/bad.txt"));
    CHECK_FALSE(load("elsewhere/missing.txt"));
    CHECK_FALSE(load("elsewhere"));
    CHECK_THAT(host.events.reply().text, has("bad.txt:1") && has("missing.txt"));
    CHECK(host.body_count() == 1);
}

} // namespace troupe::tests

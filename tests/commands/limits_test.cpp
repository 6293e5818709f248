// Input past a limit is refused, and the limit itself is allowed.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

std::string waypoints(int count) {
    std::string lines;
    for (int waypoint = 1; waypoint <= count; ++waypoint) {
        lines += "/npc route 1 " + std::to_string(waypoint) + '\n';
    }
    return lines;
}

std::string crowd(int count) {
    std::string lines;
    for (int npc = 1; npc <= count; ++npc) {
        lines += "spawn at " + std::to_string(npc) + " 0 0\n";
    }
    return lines;
}

} // namespace

TEST_CASE("A map has 10 routes of 10 waypoints") {
    CHECK(last_reply("/npc route 10 1") == ok());
    CHECK(last_reply("/npc route 11 1") == error("from 1 to 10 "));
    CHECK(last_reply("/npc route 0 1") == error("from 1 to 10 "));
    CHECK(last_reply(waypoints(10)) == ok());
    CHECK(last_reply(waypoints(11)) == error("can have 10 waypoints"));
}

TEST_CASE("Settings raise that to 1000 routes of 100 waypoints") {
    const Texts flags{"--set", "max_routes=1000", "--set", "max_waypoints=100"};
    CHECK(last_reply("/npc route 1000 1", flags) == ok());
    CHECK(last_reply("/npc route 1001 1", flags) == error("from 1 to 1000 "));
    CHECK(last_reply(waypoints(100), flags) == ok());
    CHECK(last_reply(waypoints(101), flags) == error("can have 100 waypoints"));
}

TEST_CASE("A command has at most 4096 bytes") {
    const auto padded = [](std::size_t size) {
        return "/npc spawn" + std::string(size - 15, ' ') + "yaw 5";
    };
    CHECK(last_reply(padded(4096)) == ok());
    const Events events = play(padded(4200) + '\n' + padded(1'000'000));
    CHECK(events.of("reply").size() == 2);
    CHECK(events.reply() == error("4096"));
    CHECK(events.of("spawn").empty());
    CHECK(events.of("chat").empty());
}

TEST_CASE("Stored text has at most 255 bytes") {
    const std::string longest = std::string(253, 'x') + "é";
    CHECK(last_reply("/npc spawn name " + longest) == ok());
    CHECK(last_reply("/npc spawn name x" + longest) == error("255"));
    CHECK(last_reply("/npc spawn model x" + longest) == error("255"));
    CHECK(last_reply("/npc route 1 1 say x" + longest) == warning("255"));
}

TEST_CASE("A number must be finite") {
    const std::string number = GENERATE("nan", "inf", "-inf", "infinity", "1e999", "0x10", "5abc");
    INFO(number);
    const Events events = play("/npc spawn yaw " + number + "\n/npc spawn speed " + number +
                               "\n/npc spawn at 0 " + number + " 0\n/npc spawn id " + number);
    CHECK(events.reply() == error(number));
    CHECK(events.of("spawn").empty());
    CHECK(last_reply("/npc route 1 1 dwell " + number) == warning(number));
}

TEST_CASE("A coordinate is within a million of the origin") {
    CHECK(last_reply("/npc spawn at 1000000 -1000000 1000000") == ok());
    CHECK(last_reply("/npc spawn at 1000000.5 0 0") == error("1000000.5"));
    CHECK(last_reply("/npc spawn at 0 0 -1000001") == error("-1000001"));
    CHECK(last_reply("/npc route 1 1 at 0 2000000 0") == warning("2000000"));
}

TEST_CASE("There are at most max_npcs NPCs") {
    const Events events =
        play("/npc spawn\n/npc spawn\n/npc spawn key third\n/npc remove 1\n/npc spawn key fourth",
             {"--set", "max_npcs=2"});
    CHECK(events.reply("/npc spawn key third") == error("2", "max_npcs"));
    CHECK(events.reply("/npc spawn key fourth") == ok());
}

TEST_CASE("max_npcs is 20,000 unless set") {
    const Stub stub;
    stub.write_scene("full", crowd(20'000));
    stub.write_scene("over", crowd(20'001));
    const Events events =
        stub.play("/npc scene check full\n/npc scene check over", {"--max-bodies", "30000"});
    CHECK(events.reply("/npc scene check full") == ok());
    CHECK(events.reply("/npc scene check over") == error("max_npcs"));
}

TEST_CASE("There are no more NPCs than the host has bodies") {
    const Events events =
        play("/npc spawn\n/npc spawn\n/npc spawn key third", {"--max-bodies", "2"});
    CHECK(events.reply("/npc spawn key third") == error("2", "bodies"));
    CHECK(events.of("spawn").size() == 2);
}

TEST_CASE("A scene with more NPCs than bodies is refused before anything changes") {
    const Stub stub;
    stub.write_scene("four", crowd(4));
    stub.write_scene("three", crowd(3));
    const Events events = stub.play(R"(
        /npc spawn
        /npc spawn
        /npc scene check four
        /npc scene load four
        /npc scene load three
        @wait 100
        @bodies)",
                                    {"--max-bodies", "3"});
    CHECK(events.reply("/npc scene check four") == error("3", "bodies"));
    CHECK(events.reply("/npc scene load four") == error("3", "bodies"));
    CHECK(events.during("/npc scene load four").of("despawn").empty());
    CHECK(events.of("body").size() == 3);
}

} // namespace troupe::tests

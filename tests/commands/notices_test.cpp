// What admins are told of each other's work.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// `admin` has made the square. Cy is an admin who has made nothing, and Eve is none.
const std::string colleagues =
    square + "/npc chatter ann add Hm\n/npc scene save s\n@as Cy admin\n@as Eve\n@as ^2Bob admin\n";

Events caused_by_last(const std::string& before, const std::string& line) {
    return play(colleagues + before + "@wait 50\n" + line).since("@wait 50").during(line);
}

} // namespace

TEST_CASE("Every other admin is told in one line of a removal, a clear, a load and a pause") {
    const std::string line =
        GENERATE("/npc remove ann", "/npc remove all", "/npc route 1 clear",
                 "/npc chatter ann clear", "/npc scene load s", "/npc pause ann", "/npc pause all");
    CAPTURE(line);
    const Events events = caused_by_last("", line);
    for (const char* admin : {"admin", "Cy"}) {
        CHECK(events.to(admin).reply() == ok("Bob ran " + line));
        CHECK(events.to(admin).reply().lines.size() == 1);
    }
    CHECK(events.to("Eve").empty());
    CHECK_THAT(events.to("^2Bob").reply().text, !has("Bob ran"));
}

TEST_CASE("Only the last to change a record is told of the next change") {
    const Events first = caused_by_last("", "/npc edit ann speed run");
    CHECK(first.to("admin").reply() == ok("Bob ran /npc edit ann", "last to change NPC 1"));
    CHECK(first.to("Cy").empty());
    CHECK(caused_by_last("/npc edit ann yaw 5\n", "/npc edit ann yaw 6").to("admin").empty());
    const Events third = caused_by_last("/npc edit ann yaw 5\n@as Cy\n", "/npc edit ann yaw 6");
    CHECK(third.to("^2Bob").reply() == ok("Cy ran"));
    CHECK(third.to("admin").empty());
}

TEST_CASE("Nobody is told of what is refused, new, or as it was") {
    const std::string line = GENERATE("/npc remove nobody", "/npc pause nobody", "/npc spawn",
                                      "/npc edit ann name Ann", "/npc route 7 clear", "/npc list");
    CAPTURE(line);
    CHECK(caused_by_last("", line).to("admin").empty());
}

TEST_CASE("An undo and a redo count as changes") {
    const std::string back_and_forth =
        "/npc edit ann yaw 5\n@as Cy\n/npc edit ann yaw 6\n/npc undo\n@as ^2Bob\n";
    CHECK(caused_by_last(back_and_forth, "/npc undo").to("Cy").reply() == ok("Bob ran /npc undo"));
    CHECK(caused_by_last("/npc remove ann\n/npc undo\n", "/npc redo").to("Cy").reply() ==
          ok("Bob ran /npc redo", "NPC 1"));
    CHECK(caused_by_last("/npc spawn\n", "/npc undo").to("Cy").empty());
}

TEST_CASE("A refused undo names the other admin, even one who has left") {
    const auto [deed, cause] = GENERATE(table<std::string, std::string>({
        {"/npc edit ann yaw 5", "Bob has changed NPC 1 since"},
        {"/npc remove ann", "Bob has changed NPC 1 since"},
        {"/npc scene load s", "Bob has changed NPC 1 since"},
    }));
    const std::string edited = colleagues + "@as admin\n/npc edit ann yaw 9\n@as ^2Bob\n";
    CHECK(last_reply(edited + deed + "\n@leave\n/npc undo") == error(cause));
    CHECK(last_reply("/npc spawn\n@as Bob admin\n/npc spawn follow 1\n@as admin\n/npc undo") ==
          error("last by Bob"));
}

TEST_CASE("A name and a line stay text in a notice") {
    const Events events = caused_by_last("@as \"{} %s;\" admin\n", "/npc edit ann name {0}%n");
    CHECK(events.to("admin").reply() == ok("{} %s; ran /npc edit ann name {0}%n"));
}

} // namespace troupe::tests

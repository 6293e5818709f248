// `scene merge … here`.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// Its first NPC stands at 100 0 0 and faces along x.
constexpr const char* camp_scene = R"(
    route 1 1 at 200 0 0 yaw 10
    route 1 2 at 100 50 8
    spawn id 3 key chief at 100 0 0 yaw 0
    spawn id 4 key cook at 100 -60 0 yaw 300 route 1
    place fire at 150 0 0 yaw 180
    place fire spot log at 150 20 0 yaw 45
    rule cook add time 1-2 place fire at 160 0 0
    quest feast move eat cook place fire at 170 0 0 yaw 0)";

} // namespace

TEST_CASE("A scene that is merged here is moved and turned as a whole") {
    const Stub stub;
    stub.write_scene("camp", camp_scene);
    const Events events = stub.play(R"(
        /npc place fire at 0 0 0
        /npc place fire spot old at 1 2 3
        /npc scene save before
        @at 1000 2000 24 90
        /npc scene merge camp here
        /npc scene save merged
        /npc undo
        /npc scene save undone)");
    CHECK(events.reply("/npc scene merge camp here") == ok("Merged"));
    for (const char* line :
         {"route 1 1 at 1000 2100 24 yaw 100\n", "route 1 2 at 950 2000 32\n",
          "chief at 1000 2000 24 yaw 90", "cook at 1060 2000 24 yaw 30",
          "place fire at 1000 2050 24 yaw 270", "spot log at 980 2050 24 yaw 135",
          "spot old at 1 2 3\n", "fire at 1000 2060 24\n", "fire at 1000 2070 24 yaw 90"}) {
        CHECK_THAT(stub.read_scene("merged"), has(line));
    }
    CHECK(stub.read_scene("undone") == stub.read_scene("before"));
}

TEST_CASE("A scene that is merged there has its first NPC under the crosshair") {
    const Stub stub;
    stub.write_scene("camp", camp_scene);
    const Event chief = stub.play("@at 0 0 0 90 45\n/npc scene merge camp there\n@bodies").body(3);
    CHECK(distance(chief.position, {0, 50, 0}) < 0.01);
    CHECK(chief.yaw == Approx(90));
}

TEST_CASE("A scene that cannot be moved there is not merged") {
    const Stub stub;
    stub.write_scene("camp", camp_scene);
    stub.write_scene("empty", "place fire at 0 0 0");
    CHECK(stub.play("/npc scene merge empty here").reply() ==
          error("no NPC", "Nothing was merged"));
    CHECK(stub.play("@at 999990 0 0\n/npc scene merge camp here").reply() ==
          error("too far out", "Nothing was merged"));
}

} // namespace troupe::tests

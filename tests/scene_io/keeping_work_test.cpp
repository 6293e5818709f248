// Runs of commands in which unsaved work could slip between two recoveries.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

bool some_scene_has(const Stub& stub, std::string_view text) {
    for (const auto& entry : std::filesystem::directory_iterator{stub.data().path() / "scenes"}) {
        if (entry.path().extension() == ".scene" &&
            read_file(entry.path()).find(text) != std::string::npos) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("loading this visit's recovery does not destroy it") {
    const Stub stub;
    stub.play(R"(/npc spawn key precious
                 /npc spawn
                 @wait 61000
                 /npc remove precious
                 /npc scene load recovery-stub
                 @wait 70000
                 @map other)");
    CHECK(some_scene_has(stub, "precious"));
}

TEST_CASE("work that a load replaced outlasts further loads") {
    const Stub stub;
    stub.write_scene("base", "spawn at 0 0 0\n");
    stub.play(R"(/npc spawn key precious
                 /npc scene load base
                 /npc edit 1 yaw 5
                 /npc scene load base
                 /npc edit 1 yaw 6
                 /npc scene load base)");
    CHECK(some_scene_has(stub, "precious"));
    CHECK(some_scene_has(stub, "yaw 5"));
    CHECK(some_scene_has(stub, "yaw 6"));
}

TEST_CASE("a load that would lose work has to be typed twice") {
    const Stub stub;
    stub.write_scene("base", "spawn key plain at 0 0 0\n");
    std::filesystem::create_directories(stub.data().path() / "scenes/recovery-stub.scene/x");
    const Events events = stub.play(R"(/npc spawn key precious
                                       /npc scene load base
                                       /npc list
                                       /npc scene load base
                                       /npc list)");
    CHECK(events.reply("/npc scene load base") == error("unsaved work", "again"));
    CHECK(events.reply("/npc list") == ok("precious"));
    CHECK(events.reply("/npc scene load base", 1) == warning("Loaded"));
    CHECK(events.reply("/npc list", 1) == ok("plain"));
}

} // namespace troupe::tests

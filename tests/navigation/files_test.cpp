// Real maps in the stub: finding them, refusing bad ones, and keeping their meshes.
#include "navigation/map/map.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/map_writer.hpp"
#include "tests/support/pack_writer.hpp"
#include "tests/support/stub.hpp"

#include <random>

namespace troupe::tests {
namespace {

/// A room with a wall that is open at its north end, and a step up behind that.
std::string room(MapWriter::Game game = MapWriter::Game::jedi_academy) {
    MapWriter map{game};
    map.box({10, 10, -16}, {600, 600, 0});
    map.box({290, 10, 0}, {310, 450, 200});
    map.box({400, 10, 0}, {600, 200, 16});
    map.arch({20, 500, 0}, {120, 590, 10});
    map.entity(R"("classname" "info_player_deathmatch" "origin" "100 100 60")");
    return map.bytes();
}

Texts on_map(const Stub& stub, const std::string& name) {
    return {"--game-dir", stub.data().file("game"), "--map", name};
}

} // namespace

TEST_CASE("In the stub, an NPC walks round a real map's wall and up its step") {
    const Stub stub;
    stub.data().write("game/Maps/Room.bsp", room());
    const Events events = stub.play(R"(
        /npc route 1 1
        /npc route 1 2 at 500 100 40
        /npc route 1 once
        /npc spawn at 100 100 90 route 1
        @wait 9000
        @bodies
        /npc route 1 add at 300 100 24
        /npc route 1 add at 100 300 300
        /npc route 1 check
        @wait 1000)",
                                    on_map(stub, "room"));
    CHECK(events.of("spawn").first().position.z == Approx(24).margin(0.2));
    CHECK(events.visits() == Numbers{1, 2});
    CHECK(events.of("arrive").last().time == Approx(5600).margin(400));
    CHECK(distance(events.body(1).position, {500, 100, 40}) < 1);
    CHECK(events.reply("/npc route 1 check") ==
          warning("Waypoint 3 is in a wall", "Waypoint 4 is in mid-air"));
    CHECK(events.of("stall").first().reason == "no path");
}

TEST_CASE("A mesh is built once, with progress, and again if its file is damaged") {
    const Stub stub;
    stub.data().write("game/maps/room.bsp", room());
    const auto start = [&] { return stub.run("", on_map(stub, "room")).errors; };
    CHECK_THAT(start(), has("mesh of room: 0%") && has("100%"));
    CHECK(start().empty());
    const std::string file = "meshes/" + stub.data().list("meshes").at(0);
    std::string bytes = stub.data().read(file);
    bytes.at(bytes.size() / 2) ^= 1;
    stub.data().write(file, bytes);
    CHECK_THAT(start(), has("100%"));
    CHECK(stub.data().list("meshes").size() == 1);
}

TEST_CASE("A map comes from the last pack that has it, and @map changes to another") {
    const Stub stub;
    add_to_pack(stub.data(), "game/a.pk3", "maps/room.bsp", "not a map");
    add_to_pack(stub.data(), "game/B.PK3", "MAPS/ROOM.BSP", room(MapWriter::Game::quake3));
    stub.data().write("game/c.pk3", "not an archive");
    CHECK(stub.run("@map Room", on_map(stub, "room")).status == 0);
    const Outcome missing = stub.run("\n@map hall", on_map(stub, "room"));
    CHECK(missing.status == 2);
    CHECK_THAT(missing.errors,
               has("2") && has("no maps/hall.bsp") && has("c.pk3 is no readable archive"));
    CHECK(stub.run("", {"--game-dir", "."}).status == 2);
}

TEST_CASE("A damaged or oversized map gets an error that names the cause") {
    MapWriter vast{MapWriter::Game::quake3};
    vast.box({-60'000, -60'000, 0}, {60'000, 60'000, 8});
    const Stub stub;
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "neither IBSP nor RBSP"},
             {"IBSP", "header is cut short"},
             {room().replace(4, 1, "\2"), "version 2"},
             {room().substr(0, 900), "cut short"},
             // The start and the size of the entities, whose sum does not fit in 32 bits.
             {room().replace(8, 8, "\xFF\xFF\xFF\xFF\x10\0\0\0", 8), "entities are cut short"},
             {MapWriter{MapWriter::Game::quake3}.bytes(), "no floor"},
             {vast.bytes(), "too large"}}) {
        stub.data().write("game/maps/bad.bsp", bytes);
        const Outcome outcome = stub.run("", on_map(stub, "bad"));
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, has("map 'bad'") && has(cause));
    }
    std::filesystem::resize_file(stub.data().file("game/maps/bad.bsp"), (256 << 20) + 1);
    CHECK_THAT(stub.run("", on_map(stub, "bad")).errors, has("256 MiB"));
}

TEST_CASE("A map with any four bytes changed is read or refused") {
    const std::string whole = room();
    std::minstd_rand random{1};
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        std::string bytes = whole;
        const std::size_t start = random() % (bytes.size() / 4) * 4;
        for (std::size_t index = start; index < start + 4; ++index) {
            bytes[index] = static_cast<char>(trial % 2 == 0 ? random() : 0xFF);
        }
        try {
            const navigation::Map map = navigation::read_map(bytes);
            CHECK(map.solids.size() < 200);
        } catch (const navigation::MapError&) {
            ++refused;
        }
    }
    CHECK(refused > 50);
}

} // namespace troupe::tests

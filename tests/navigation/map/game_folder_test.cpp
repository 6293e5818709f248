// The order in which the engines search a game's folder, as `FS_AddGameDirectory` has it in each.
#include "navigation/map/game_folder.hpp"
#include "navigation/map/pack.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/events.hpp"
#include "tests/support/pack_writer.hpp"

namespace troupe::tests {
namespace {

using navigation::find_map;
using navigation::PackOrder;
using navigation::read_member;

constexpr std::size_t mebibyte = 1 << 20;

Texts searched(const TemporaryFolder& folder, PackOrder order) {
    Texts names;
    for (const auto& pack : navigation::packs_in(folder.path(), order)) {
        names.push_back(pack.filename());
    }
    return names;
}

} // namespace

TEST_CASE("Packs are searched backwards by their names in upper case") {
    const Texts order{"~last.pk3", "_mod.pk3",     "zz.pk3",     "pak_1.pk3",
                      "pakB.PK3",  "paka.pk3",     "pak9.pk3",   "pak10.pk3",
                      "pak1.pk3",  "pak1-fix.pk3", "Assets.pk3", "été.pk3"};
    const TemporaryFolder folder;
    for (const std::string& name : order) {
        folder.write(name, "");
    }
    folder.write("notes.txt", "");
    folder.write("folder.pk3/file", "");
    CHECK(searched(folder, PackOrder::ioquake3) == order);
    CHECK(searched(folder, PackOrder::openjk) == order);
    CHECK(navigation::packs_in(folder.file("missing"), PackOrder::openjk).empty());
}

TEST_CASE("Only ioquake3 searches unpacked packs and a client's downloads") {
    const TemporaryFolder folder;
    for (const char* name : {"a.pk3", "b.pk3dir/file", "c.pk3", "DL_d.pk3"}) {
        folder.write(name, "");
    }
    CHECK(searched(folder, PackOrder::ioquake3) == Texts{"DL_d.pk3", "c.pk3", "b.pk3dir", "a.pk3"});
    CHECK(searched(folder, PackOrder::openjk) == Texts{"c.pk3", "a.pk3"});
}

TEST_CASE("A member is found in any letter case and with either slash, and the later twin wins") {
    const TemporaryFolder folder;
    const std::string pack = "jeu d'été/mod à moi.pk3";
    add_to_pack(folder, pack, "maps/room.bsp", "earlier");
    add_to_pack(folder, pack, "MAPS\\Room.bsp", "later");
    CHECK(read_member(folder.file(pack), "maps/room.bsp", mebibyte) == "later");
    CHECK_FALSE(read_member(folder.file(pack), "room.bsp", mebibyte));
    CHECK_FALSE(read_member(folder.file("missing.pk3"), "maps/room.bsp", mebibyte));
}

TEST_CASE("A member that is too large or damaged is refused with the cause") {
    const TemporaryFolder folder;
    add_to_pack(folder, "a.pk3", "full", std::string(mebibyte, 'x'));
    add_to_pack(folder, "a.pk3", "over", std::string(mebibyte + 1, 'x'));
    CHECK(read_member(folder.file("a.pk3"), "full", mebibyte).value_or("").size() == mebibyte);
    CHECK_THROWS_WITH(read_member(folder.file("a.pk3"), "over", mebibyte), has("limit of 1 MiB"));

    std::string bytes = folder.read("a.pk3");
    constexpr std::size_t checksum_in_directory = 16;
    bytes.at(bytes.find("PK\1\2") + checksum_in_directory) ^= 1;
    folder.write("a.pk3", bytes);
    CHECK_THROWS_WITH(read_member(folder.file("a.pk3"), "full", mebibyte), has("a.pk3 is damaged"));
}

TEST_CASE("A map of Quake 3 comes from a loose file before any pack") {
    const TemporaryFolder folder;
    add_to_pack(folder, "a.pk3", "maps/room.bsp", "IBSP packed");
    CHECK(find_map(folder.path(), "room") == "IBSP packed");
    folder.write("b.pk3dir/maps/room.bsp", "IBSP unpacked");
    CHECK(find_map(folder.path(), "room") == "IBSP unpacked");
    folder.write("maps/room.bsp", "IBSP loose");
    CHECK(find_map(folder.path(), "Room.BSP") == "IBSP loose");
}

TEST_CASE("A map of Jedi Academy comes from a pack before a loose file") {
    const TemporaryFolder folder;
    folder.write("maps/room.bsp", "RBSP loose");
    add_to_pack(folder, "dl_room.pk3", "maps/room.bsp", "RBSP downloaded");
    CHECK(find_map(folder.path(), "room") == "RBSP loose");
    add_to_pack(folder, "assets.pk3", "maps/room.bsp", "RBSP packed");
    CHECK(find_map(folder.path(), "room") == "RBSP packed");
}

} // namespace troupe::tests

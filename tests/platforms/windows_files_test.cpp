// Files as only Windows has them. These are hidden, since `TROUPE_STUB` must name its stub.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// Wine shows the root as drive Z.
std::string windows_path(const std::filesystem::path& path) {
    std::string text = "Z:" + path.string();
    std::ranges::replace(text, '/', '\\');
    return text;
}

/// Another Windows program, which has a file open for as long as this lives.
class Holder {
public:
    Holder(const std::string& file, const std::string& sharing)
        : process_{command_for(stub_under_test().replace_filename("troupe-hold-open.exe"),
                               {windows_path(file), sharing})} {
        process_.wait_for_output("open");
    }

    void close() { REQUIRE(process_.finish().status == 0); }

private:
    Process process_;
};

const std::string save_new = "/npc spawn key new\n/npc scene save gate\n/npc list";

} // namespace

TEST_CASE("A save over a scene that another program has open is whole, and truly told", "[.]") {
    const std::string file = GENERATE("scenes/gate.scene", "scenes/gate.scene.bak");
    const std::string sharing = GENERATE("none", "read", "all");
    CAPTURE(file, sharing);
    const Stub stub;
    stub.play("/npc spawn key old\n/npc scene save gate\n/npc scene save gate");
    const std::string old_scene = stub.read_scene("gate");
    const std::string new_scene = stage_after("/npc spawn key new");

    Holder holder{stub.data().file(file), sharing};
    const Events events = stub.play(save_new);
    holder.close();
    const Reply reply = events.reply("/npc scene save gate");
    CAPTURE(reply);
    // Whether a file that is shared in every way can be replaced depends on the version of Windows.
    if (sharing == "all" && reply == ok("Saved")) {
        CHECK(stub.read_scene("gate") == new_scene);
    } else {
        CHECK(reply == error("gate.scene", "Another program has it open", "old file is as it was"));
        CHECK(stub.read_scene("gate") == old_scene);
    }
    CHECK(stub.data().read("scenes/gate.scene.bak") == old_scene);
    CHECK(events.reply("/npc list") == ok("new"));
    for (const std::string& name : stub.data().list("scenes")) {
        CHECK_FALSE(name.ends_with(".tmp"));
    }

    CHECK(stub.play(save_new).reply("/npc scene save gate") == warning("Saved"));
    CHECK(stub.read_scene("gate") == new_scene);
}

TEST_CASE("A scene that another program is reading can be loaded", "[.]") {
    const Stub stub;
    stub.write_scene("gate", "spawn at 0 0 0\r\n");
    Holder holder{stub.data().file("scenes/gate.scene"), "read"};
    CHECK(stub.play("/npc scene load gate").reply() == ok("Loaded"));
    holder.close();
}

TEST_CASE("A data folder may have a drive and backslashes", "[.]") {
    const Stub stub;
    const Texts flags{"--data", windows_path(stub.data().file("Mes données"))};
    stub.play("/npc spawn key kept\n/npc scene save gate\n/npc scene auto gate", flags);
    CHECK(stub.data().has("Mes données/scenes/gate.scene"));
    CHECK(stub.play("/npc list", flags).reply("/npc list") == ok("kept"));
}

TEST_CASE("A scene is not saved to a device", "[.]") {
    const Stub stub;
    for (const std::string name : {"nul", "CON", "com1"}) {
        CHECK(stub.play("/npc scene save " + name).reply() == error("device"));
    }
}

} // namespace troupe::tests

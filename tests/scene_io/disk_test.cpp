// What the library asks of the operating system's files.
#include "tests/support/catch.hpp"
#include "tests/support/map_writer.hpp"
#include "tests/support/pack_writer.hpp"
#include "tests/support/stub.hpp"

#include <future>
#include <set>

namespace troupe::tests {

TEST_CASE("Scenes, stories, habits, packs and meshes are in folders with spaces and accents") {
    // No code page of Windows has all of these.
    const std::string data = "données de Zoë/Łódź 東京/";
    const std::string game = "jeu d'été/";
    const Stub stub;
    MapWriter room{MapWriter::Game::jedi_academy};
    room.box({-400, -400, -16}, {400, 400, 0});
    room.entity(R"("classname" "info_player_deathmatch" "origin" "0 0 60")");
    add_to_pack(stub.data(), game + "cartes à Noël.pk3", "maps/room.bsp", room.bytes());
    stub.data().write(data + "routines/fête d'hiver/AI/high_priority/café.lua",
                      "AI:setVar('drink', 'thé') AI:goTo('park', 99)");
    const Texts flags{
        "--data", stub.data().file(data), "--game-dir", stub.data().file(game), "--map", "room"};

    const Events first = stub.play(R"(/npc place park at 0 300 24
                                      /npc spawn key zoe name Zoë at 0 0 24
                                      /npc fallback zoe life
                                      /npc scene save home
                                      /npc scene save home
                                      /npc scene auto home
                                      @wait 3000
                                      /npc habits)",
                                   flags);
    CHECK(first.places() == Texts{"park"});
    CHECK(first.reply("/npc habits") == ok("fête d'hiver/AI/high_priority/café.lua: in use"));
    CHECK(stub.data().list("") == Texts{"données de Zoë", "jeu d'été"});
    CHECK(stub.data().list(data + "scenes") == Texts{"home.scene", "home.scene.bak"});
    CHECK(stub.data().list(data + "meshes").size() == 1);

    const Events second = stub.play(R"(/npc list
                                       /npc get zoe.drink
                                       /npc scene list)",
                                    flags);
    CHECK(second.reply("/npc list") == ok("Zoë"));
    CHECK(second.reply("/npc get zoe.drink") == ok("thé"));
    CHECK(second.reply("/npc scene list") == ok("home"));

    stub.data().write(data + "scenes/blocked.scene/file", "");
    CHECK(stub.play("/npc scene save blocked", flags).reply() ==
          error("Cannot save", data + "scenes/blocked.scene"));
}

TEST_CASE("While a scene is saved again and again, its file is always there and whole") {
    std::string crowd;
    for (int npc = 0; npc < 300; ++npc) {
        crowd += "spawn at 0 0 0\n";
    }
    const Stub stub;
    stub.write_scene("crowd", crowd);
    const std::string load = "/npc scene load crowd\n";
    const std::string save_short = "/npc edit 1 name A\n/npc scene save both\n";
    const std::string save_long = "/npc edit 1 name Bartholomew\n/npc scene save both\n";
    std::set<std::string> whole;
    for (const std::string& save : {save_short, save_long}) {
        stub.play(load + save);
        whole.insert(stub.read_scene("both"));
    }
    REQUIRE(whole.size() == 2);

    std::string script = load;
    for (int round = 0; round < 30; ++round) {
        script += save_short + save_long;
    }
    auto saving = std::async(std::launch::async, [&] { return stub.play(script); });
    std::set<std::string> seen;
    do {
        seen.insert(stub.read_scene("both"));
    } while (saving.wait_for(std::chrono::seconds{0}) != std::future_status::ready);
    CHECK(saving.get().reply("/npc scene save both", 59) == ok("Saved"));
    CHECK(std::ranges::includes(whole, seen));
}

} // namespace troupe::tests

// The kept versions of scenes and stories.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"
#include "tests/support/town.hpp"

#include <regex>

namespace troupe::tests {
namespace {

const std::string story_file = "story/stub.s.txt";

/// Leaves the automatic scene `s` with a story in which a player has set gold to 5.
void play_a_story(const Stub& stub) {
    stub.play(R"(/npc spawn key a name A
                 /npc interact a default set gold 5 set spent ""
                 /npc set spent 1
                 /npc scene save s
                 /npc scene auto s
                 @use a
                 @wait 31000)");
}

Reply got(const Stub& stub, const std::string& variable, const std::string& first = "") {
    return stub.play(first + "\n/npc get " + variable).reply("/npc get " + variable);
}

/// The command that a reply offers for bringing a story back.
std::string offer_in(const Reply& reply) {
    std::smatch offer;
    REQUIRE(std::regex_search(reply.text, offer, std::regex{"/npc scene resume [a-z]+ [0-9]+"}));
    return offer.str();
}

/// For a second server on that data folder.
std::function<void(troupe_host&)> sharing(const std::string& folder) {
    return [&folder](troupe_host& host) { host.data_folder = folder.c_str(); };
}

} // namespace

TEST_CASE("Saving over another stage's scene warns, and the same bytes make no version") {
    const Stub stub;
    stub.play("/npc spawn key a\n/npc scene save gate");
    const Events events =
        stub.play("/npc scene save gate\n/npc scene save gate\n/npc scene versions gate");
    CHECK(events.reply("/npc scene save gate") ==
          warning("did not come from", "/npc scene versions gate"));
    CHECK(events.reply("/npc scene save gate", 1) == ok());
    CHECK(events.reply("/npc scene versions gate").lines.size() == 3);
    CHECK_THAT(stub.data().read("scenes/gate.scene.bak"), has("key a"));

    const Events back = stub.play("/npc scene load gate--2\n/npc scene save gate");
    CHECK(back.reply("/npc scene save gate") == ok("1 NPC"));
    CHECK_THAT(stub.read_scene("gate"), has("key a"));
}

TEST_CASE("A scene keeps its last ten earlier versions, and no more") {
    const Stub stub;
    std::string script = "/npc spawn key a\n";
    for (int save = 1; save <= 15; ++save) {
        script += "/npc edit a name N" + std::to_string(save) + "th\n/npc scene save gate\n";
    }
    stub.play(script);
    CHECK(stub.data().list("kept").size() == 11);
    CHECK(stub.play("/npc scene load gate--11\n/npc list").reply("/npc list") == ok("N5th"));
    CHECK(stub.play("/npc scene load gate--12").reply() == error("no scene"));
    CHECK(stub.play("/npc scene auto gate--2").reply() == error("kept version"));
}

TEST_CASE(
    "A scene that was edited by hand, or of which only a part is saved, is kept with a warning") {
    FakeHost host;
    host.direct({"spawn key a", "spawn key b", "scene save gate"});
    CHECK(host.type("/npc scene save gate only a") == warning("not this part"));
    host.direct({"scene load gate--2"});
    host.data.write("scenes/gate.scene", "spawn name Handmade at 0 0 0\n");
    CHECK(host.type("/npc scene save gate") == warning("did not come from"));
    CHECK(host.type("/npc scene versions gate") == ok("outside Troupe"));
    host.direct({"scene load gate--2"});
    CHECK(host.type("/npc list") == ok("Handmade"));
}

TEST_CASE("A scene that was cut short says so, and never becomes the .bak") {
    const Stub stub;
    stub.play("/npc spawn key a\n/npc scene save gate\n/npc spawn key b\n/npc spawn key c\n/npc "
              "scene save gate");
    const std::string whole = stub.read_scene("gate");
    stub.write_scene("gate", whole.substr(0, whole.find("spawn id 3")));
    CHECK(stub.play("/npc scene load gate").reply() == warning("only the start", "gate--1"));
    stub.play("/npc scene load gate--1\n/npc scene save gate");
    CHECK(stub.read_scene("gate") == whole);
    CHECK_THAT(stub.data().read("scenes/gate.scene.bak"), has("key a") && !has("key b"));
}

TEST_CASE("Two servers on one folder and map both keep their unsaved work") {
    FakeHost first;
    const std::string folder = first.data.path();
    FakeHost second{sharing(folder)};
    for (int turn = 1; turn <= 13; ++turn) {
        for (FakeHost* host : {&first, &second}) {
            host->direct({host == &first ? "spawn name First" : "spawn name Second"});
            host->frame();
            host->frame(30'000);
        }
    }
    CHECK(first.type("/npc scene versions recovery-fake").lines.size() == 3);
    first.direct({"scene load recovery-fake--2"});
    CHECK(first.type("/npc list") == ok("NPC 13", "First"));
    first.direct({"scene load recovery-fake--1"});
    CHECK(first.type("/npc list") == ok("NPC 13", "Second"));
}

TEST_CASE("A story that is replaced is kept, however long the next one runs") {
    const std::string command =
        GENERATE("/npc scene load s", "/npc scene load blank\n/npc scene save s");
    const Stub stub;
    stub.write_scene("blank", "set other 1\n");
    play_a_story(stub);
    std::string script = command;
    for (int change = 1; change <= 14; ++change) {
        script += "\n/npc set turn " + std::to_string(change) + "\n@wait 31000";
    }
    const std::string offer = offer_in(stub.play(script, {"--frame-ms", "1000"}).reply());
    CHECK(got(stub, "gold") != ok("= 5"));
    CHECK(got(stub, "gold", offer) == ok("gold = 5"));
    CHECK(got(stub, "gold") == ok("gold = 5"));
}

TEST_CASE("What players have done in a scene that is not automatic is kept too") {
    const Stub stub;
    const Events events = stub.play(R"(/npc spawn key a
                                       /npc interact a default set gold 5
                                       /npc scene save s
                                       @use a
                                       @map stub)");
    CHECK(got(stub, "gold", offer_in(events.reply())) == ok("gold = 5"));
    CHECK(got(stub, "gold", "/npc scene resume s") == ok("gold = 5"));
    CHECK(stub.play("/npc scene resume s 99").reply() == error("no story 99"));
    CHECK(stub.play("/npc scene stories s").reply() == ok("Story 1: from 2"));
}

TEST_CASE("A story that is cut short anywhere goes on from the last good one") {
    const Stub stub;
    play_a_story(stub);
    const std::string whole = stub.data().read(story_file);
    const std::size_t length =
        GENERATE_COPY(0U, 4U, 10U, 30U, whole.find("set gold"), whole.size() - 3);
    CAPTURE(length);
    stub.data().write(story_file, whole.substr(0, length));
    const Events events = stub.play("/npc get gold");
    CHECK_THAT(events.reply().text, has("cut short") && has("gold = 5"));
    CHECK(stub.data().read(story_file).ends_with("# end\n"));
    CHECK((!stub.data().has(story_file + ".bak") ||
           stub.data().read(story_file + ".bak").ends_with("# end\n")));
}

TEST_CASE("A story of Troupe 1.0.0 goes on, and an emptied one goes on from its .bak") {
    const bool emptied = GENERATE(false, true);
    const Stub stub;
    stub.write_scene("s", "set spent 1\n");
    stub.data().write("auto/stub.txt", "s\n");
    stub.data().write(story_file + ".bak", "version 1\n\nset gold \"4\"\n");
    stub.data().write(story_file,
                      emptied ? "" : read_file(source_folder() / "tests/scenes/version-1.story"));
    const Events events = stub.play("/npc get gold\n/npc get spent");
    CHECK_THAT(events.reply().text, has(emptied ? "gold = 4" : "gold = 5") && !has("spent = 1"));
    CHECK_THAT(events.reply().text, has("lacks") && has("variable spent"));
}

TEST_CASE(
    "What is added to an automatic scene by hand joins its story, and what play unset stays so") {
    const Stub stub;
    play_a_story(stub);
    stub.write_scene("s", stub.read_scene("s") +
                              "set price 10\nset gold 1\nquest q step 2\nroutine a off\n");
    for (int visit = 1; visit <= 2; ++visit) {
        CHECK(got(stub, "price") == ok("price = 10"));
        CHECK(got(stub, "quest.q.step") == ok("= 2"));
        CHECK(got(stub, "a.routinemode") == ok("= off"));
        CHECK(got(stub, "gold") == ok("gold = 5"));
        CHECK(got(stub, "spent") != ok("= 1"));
    }
    stub.play("/npc quest q reset\n/npc routine a");
    CHECK(got(stub, "quest.q.state") == ok("notstarted"));
    CHECK(got(stub, "a.routinemode") != ok("= off"));
}

TEST_CASE("A story that was edited to take away an NPC's whole routine goes on") {
    const Stub stub;
    stub.write_scene("s", "spawn key a at 0 0 0\nfallback a hold\n");
    stub.data().write("auto/stub.txt", "s\n");
    stub.data().write(story_file, "set gold 5\nfallback a base\n");
    CHECK(got(stub, "gold") == ok("gold = 5"));
}

TEST_CASE("Choosing an automatic scene says only what it did") {
    const Stub stub;
    const Events events = stub.play("/npc scene save s\n/npc scene auto s");
    CHECK(events.reply("/npc scene auto s").text ==
          "+++ Scene s loads when the map stub starts.\n");
}

TEST_CASE("The .bak of Troupe 1.0.0 becomes a version before it is overwritten") {
    const Stub stub;
    stub.write_scene("gate", "version 1\n");
    stub.data().write("scenes/gate.scene.bak", "spawn name Precious at 0 0 0\n");
    stub.play("/npc spawn\n/npc scene save gate");
    CHECK(stub.play("/npc scene load gate--3\n/npc list").reply("/npc list") == ok("Precious"));
}

TEST_CASE("A played story is kept under the latest title, also when its load is undone") {
    const Stub stub;
    stub.play(R"(/npc spawn key a
                 /npc interact a default set gold 5
                 /npc scene save draft
                 /npc scene save town
                 @use a)");
    CHECK(got(stub, "gold", "/npc scene resume town") == ok("gold = 5"));
    stub.play("/npc scene load draft\n@use a\n@wait 31000\n/npc undo");
    CHECK(got(stub, "gold", "/npc scene resume draft") == ok("gold = 5"));
}

TEST_CASE("Admins hear of a story that loses its days, or gives way to a new automatic one") {
    const Stub stub;
    stub.play("/npc place p\n/npc scene save s\n/npc scene auto s\n/npc time day 200");
    CHECK_THAT(stub.play("/npc scene load s\n/npc time day 9").reply().text, has("scene resume s"));
    stub.play("/npc scene auto none");
    CHECK_THAT(stub.play("/npc scene load s\n/npc scene auto s\n@wait 40000").reply().text,
               has("scene resume s"));
}

} // namespace troupe::tests

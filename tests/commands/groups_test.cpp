// Commands for several NPCs, groups, `spawn count` and `copy`.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string squad_of_three = R"(
    /npc place inn at 900 0 0
    /npc spawn key a name A group squad at 200 0 0
    /npc spawn key b name B group squad at 200 100 0
    /npc spawn key c name C group squad at 200 200 0
    /npc spawn key other at 200 -200 0
    /npc chatter all add Hm
    /npc rule all add id r place inn profile war
    /npc interact all add say Hi
    /npc menu all add Work say No
    )";

/// The least distance between any two bodies, or between a body and `player`.
double tightest_gap(const Events& bodies, Point player) {
    double least = 1e9;
    for (const Event& one : bodies) {
        least = std::min(least, distance(one.position, player));
        for (const Event& other : bodies) {
            if (other.npc != one.npc) {
                least = std::min(least, distance(one.position, other.position));
            }
        }
    }
    return least;
}

} // namespace

TEST_CASE("A command for a group does what it would for each, in one line and one undo step") {
    const std::string command = GENERATE(
        "edit # model sarge", "edit # home inn stat luck 2", "edit # follow other", "remove #",
        "chatter # add Ho", "chatter # every 5s", "chatter # delete 1", "chatter # clear",
        "rule # add absent time 1-2 priority 5", "rule # edit r radius 99", "rule # delete r",
        "rule # paint days mon absent", "fallback # place inn", "routine # war",
        "profile # add peace", "profile # default war", "profile # copy war siege",
        "profile # delete war", "life # home inn", "interact # add say Bye",
        "interact # default emote wave", "interact # delete 1", "menu # add Go signal bell",
        "menu # delete 1", "quest q move s # place inn");
    CAPTURE(command);
    const auto typed_for = [&](const std::string& who) {
        return "/npc " + std::string{command}.replace(command.find('#'), 1, who);
    };
    const Stub stub;
    const Events events = stub.play(
        squad_of_three + "/npc scene save before\n" + typed_for("squad") +
        "\n/npc scene save together\n/npc undo\n/npc scene save undone\n" + typed_for("a") + '\n' +
        typed_for("b") + '\n' + typed_for("c") + "\n/npc scene save singly");
    CHECK(events.reply(typed_for("squad")) == ok("3 NPCs: a, b and c"));
    CHECK(events.reply(typed_for("squad")).lines.size() == 1);
    CHECK(stub.read_scene("together") != stub.read_scene("before"));
    CHECK(stub.read_scene("together") == stub.read_scene("singly"));
    CHECK(stub.read_scene("undone") == stub.read_scene("before"));
}

TEST_CASE("An error for one of several refuses all") {
    const std::string before = squad_of_three + "/npc rule b delete r\n";
    const auto [command, cause] = GENERATE(table<std::string, std::string>({
        {"rule squad edit r radius 99", "because of NPC 2 (b"},
        {"edit squad speed run follow c", "because of NPC 3 (c"},
        {"edit squad speed run colour red", "Unknown option 'colour'"},
        {"edit squad key other", "cannot have the same 'key'"},
        {"edit squad spouse other", "cannot have the same 'spouse'"},
        {"edit squad", "Say what to change"},
    }));
    CAPTURE(command);
    CHECK(last_reply(before + "/npc " + command) == error(cause));
    CHECK(stage_after(before + "/npc " + command) == stage_after(before));
}

TEST_CASE("A warning for several is given once") {
    const Reply reply = last_reply(squad_of_three + "/npc edit squad group other");
    CHECK(reply == warning("Edited 3 NPCs", "The key other hides the group other"));
    CHECK(reply.lines.size() == 2);
    CHECK(last_reply("/npc edit all speed run") == error("There are no NPCs"));
}

TEST_CASE("A listing for several shows each, a page at a time") {
    CHECK(last_reply(squad_of_three + "/npc " + GENERATE("why", "chatter", "rule", "life") +
                     " a,c") == ok("NPC 1 (a", "NPC 3 (c"));
}

TEST_CASE("A listing of many NPCs goes on after some are removed") {
    const Events events = play("/npc spawn count 30\n/npc why all\n/npc remove 30\n/npc more");
    CHECK(events.reply("/npc why all") == ok("NPC 20", "Page 1 of 2"));
    CHECK_THAT(events.reply("/npc more").text, has("NPC 21") && has("NPC 29") && !has("NPC 30"));
}

TEST_CASE("Those who followed the removed follow whoever is left in front") {
    const std::string scene = stage_after(R"(
        /npc spawn key lead wander 100 at 0 0 0
        /npc spawn key middle follow lead at 0 0 0
        /npc spawn key one follow lead at 0 0 0
        /npc spawn key two follow middle at 0 0 0
        /npc remove lead,middle)");
    CHECK_THAT(scene, has("one at 0 0 0 yaw 0 wander 100") && has("two at 0 0 0 yaw 0 follow 3"));
}

TEST_CASE("Several NPCs who are put somewhere spread out round it") {
    const std::string where = GENERATE("here", "there", "at 0 30 0", "at me");
    CAPTURE(where);
    const Events bodies =
        play("/npc spawn count 9 group g at 2000 0 0\n@at 0 0 0 0 45\n/npc edit g " + where +
             "\n@bodies")
            .of("body");
    CHECK(tightest_gap(bodies, {}) > 40);
    for (const Event& body : bodies) {
        CHECK(distance(body.position, {}) < 160);
    }
}

TEST_CASE("A spectator's crowd stands on the floor, and no note says otherwise") {
    const Events events = play("@spectate 0 0 500\n/npc spawn count 2\n@bodies");
    CHECK(events.reply().lines.size() == 1);
    CHECK(events.body(2).position.z == 0);
}

TEST_CASE("group lists the groups, and ungroup takes an NPC out of one") {
    const std::string two = squad_of_three + "/npc edit a,other group Night group night\n";
    CHECK(last_reply(two + "/npc group").text ==
          "+++ Group night has 2 NPCs: a and other.\n+++ Group squad has 3 NPCs: a, b and c.\n");
    CHECK(last_reply(two + "/npc edit a speed run") == ok("group night group squad"));
    CHECK(last_reply(two + "/npc edit all ungroup night ungroup squad\n/npc group") ==
          ok("There are no groups"));
    CHECK(last_reply(two + "/npc edit a ungroup day") == warning("There is no group 'day'"));
    CHECK(last_reply("/npc spawn group all") == error("keyword"));
}

TEST_CASE("An NPC is in at most 32 groups of 48 bytes") {
    std::string spawn = "/npc spawn";
    for (int group = 10; group < 42; ++group) {
        spawn += " group " + std::string(46, 'g') + std::to_string(group);
    }
    CHECK(last_reply(spawn + "\n/npc scene save s\n/npc scene load s") == ok("Loaded"));
    CHECK(last_reply(spawn + " group more") == error("32 groups"));
    CHECK(last_reply("/npc spawn group " + std::string(49, 'g')) == error("48 bytes"));
}

TEST_CASE("spawn count spreads them, numbers their keys, and is one undo step") {
    const std::string spawn = "/npc spawn count 5 key trooper group squad";
    const Events events = play("/npc spawn key trooper2 at 64 0 0\n/npc spawn key trooper at 900 "
                               "0 0\n" +
                               spawn + "\n@bodies\n/npc undo");
    CHECK(events.reply(spawn).text ==
          "+++ Spawned 5 NPCs: trooper1, trooper3, trooper4, trooper5 and trooper6.\n");
    CHECK(tightest_gap(events.of("body"), {}) > 40);
    CHECK(events.during("/npc undo").of("despawn").size() == 5);
}

TEST_CASE("spawn count is refused whole where it cannot be done") {
    const std::string cell = "@wall -100 -100 100 -80\n@wall -100 80 100 100\n"
                             "@wall -100 -100 -80 100\n@wall 80 -100 100 100\n";
    const auto [script, cause] = GENERATE_COPY(table<std::string, std::string>({
        {cell + "/npc spawn count 40", "There is room for"},
        {"/npc spawn count 0", "from 1 to 1000"},
        {"/npc spawn count 1001", "from 1 to 1000"},
        {"/npc spawn count 2 id 7", "same 'id'"},
        {"/npc spawn count 2 key " + std::string(255, 'k'), "too long"},
        {"/npc spawn count 9 at 1000000 0 0", "too far out"},
    }));
    const Events events = play(script);
    CHECK(events.reply() == error(cause));
    CHECK(events.of("spawn").empty());
}

TEST_CASE("spawn count keeps to the limits on NPCs and bodies") {
    CHECK(last_reply("/npc spawn count 5", {"--set", "max_npcs=4"}) == error("max_npcs"));
    CHECK(last_reply("/npc spawn count 5", {"--max-bodies", "4"}) == error("bodies for 4"));
}

TEST_CASE("A copy has all of the original but its key, its mark and its spouse") {
    const std::string scene =
        stage_after(squad_of_three +
                    "/npc edit a model sarge home inn spouse b stat luck 2\n/npc copy a speed run");
    CHECK_THAT(scene, has("spawn id 5 name \"A\" model \"sarge\" speed run at 64 0 0 yaw 180 "
                          "group squad\nchatter 5 add \"Hm\"") &&
                          has("edit 5 home inn\nedit 5 stat luck 2") && has("rule 5 add id r") &&
                          has("interact 5 add say \"Hi\"") && has("menu 5 add \"Work\""));
    CHECK(stage_after(squad_of_three + "/npc copy a\n/npc undo") == stage_after(squad_of_three));
}

TEST_CASE("Copies do not stand in each other") {
    const Events events =
        play("/npc spawn key a\n/npc copy a\n/npc copy a count 3 key twin\n@bodies");
    CHECK(events.of("body").size() == 5);
    CHECK(tightest_gap(events.of("body"), {}) > 40);
    CHECK(last_reply("/npc spawn key a\n/npc copy a key a") == error("belongs to NPC 1"));
}

TEST_CASE("scene save only takes groups") {
    CHECK(last_reply(squad_of_three + "/npc scene save part only squad") == ok("3 NPCs"));
    CHECK(last_reply(squad_of_three + "/npc scene save part only a,b other") == ok("3 NPCs"));
}

TEST_CASE("In a file, a line for a group reaches those further down too") {
    const Stub stub;
    stub.write_scene("s", R"(edit squad route 1 home inn
                             chatter all add Hm
                             rule squad add absent time 1-2
                             spawn group squad at 0 0 0
                             spawn group squad at 50 0 0
                             route 1 1 at 0 0 0
                             route 1 2 at 99 0 0
                             place inn at 5 5 0
                             spawn at inn)");
    CHECK(stub.play("/npc scene load s\n/npc scene save s").reply("/npc scene load s") == ok());
    CHECK_THAT(stub.read_scene("s"), has("at 50 0 0 yaw 0 route 1") && has("edit 2 home inn") &&
                                         has("rule 2 add") && has("id 3 at 5 5 0") &&
                                         has("chatter 3 add"));
}

TEST_CASE("A file cannot ask the map for room") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"spawn count 2 at 0 0 0", "cannot use 'count'"},
        {"edit 1,2 at 0 0 0", "cannot spread"},
        {"spawn there", "no position of its own"},
        {"spawn at 1", "no place of a line above"},
    }));
    const Stub stub;
    stub.write_scene("s", "spawn id 1 at 0 0 0\nspawn id 2 at 0 0 0\n" + line);
    CHECK(stub.play("/npc scene load s").reply() == error("s.scene:3", cause));
}

} // namespace troupe::tests

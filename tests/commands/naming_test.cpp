// `<who>`, `<player>` and `<where>`.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string cantina = R"(
    /npc spawn key wuher name "^3Old Zoë" at 500 0 0 yaw 180
    /npc spawn key left name Guard group guards at 500 300 0
    /npc spawn key right name Guard group guards group night at 500 -300 0
    /npc place bar at -400 0 0 yaw 90
    @as "^1Ali^7ce"
    @at 0 700 0 90
    @as Alina
    @at 0 -700 0
    @as "Big Al"
    @at 900 900 0
    @as admin
    )";

Event body_after(const std::string& script, int npc) {
    return play(cantina + script + "\n@bodies").body(npc);
}

} // namespace

TEST_CASE("A who is a key, a number, a group, a name, this, all, or several of them") {
    const auto [who, named] = GENERATE(table<std::string, std::string>({
        {"WUHER", "Edited NPC 1:"},
        {"3", "Edited NPC 3:"},
        {"night", "Edited NPC 3:"},
        {"\"old ZOË\"", "Edited NPC 1:"},
        {"'Old Zoë'", "Edited NPC 1:"},
        {"this", "Edited NPC 1:"},
        {"guards", "Edited 2 NPCs: left and right"},
        {"1,3", "Edited 2 NPCs: wuher and right"},
        {"3, \"Old Zoë\"", "Edited 2 NPCs: wuher and right"},
        {"night,guards,2,this", "Edited 3 NPCs: wuher, left and right"},
        {"all", "Edited 3 NPCs"},
    }));
    CAPTURE(who);
    const Reply reply = last_reply(cantina + "/npc edit " + who + " speed run");
    CHECK(reply == ok(named));
    CHECK(reply.lines.size() == 1);
}

TEST_CASE("A key wins over a group, and a group over a name") {
    const std::string three = "/npc spawn name Ace\n/npc spawn group ace\n/npc spawn key ace\n";
    const Events events = play(three + "/npc remove ace\n/npc remove ACE\n/npc remove Ace");
    CHECK(events.reply("/npc spawn key ace") == warning("The key ace hides the group ace"));
    CHECK(events.of("despawn").npcs() == Numbers{3, 2, 1});
}

TEST_CASE("A who that names nobody, or is ambiguous, is refused and changes nothing") {
    const auto [who, cause] = GENERATE(table<std::string, std::string>({
        {"guard", "fits more than one: NPC 2 (left, \"Guard\"), NPC 3 (right"},
        {"gaurds", "You probably meant guards"},
        {"1,9", "There is no NPC '9'"},
        {"1,", "The line ends"},
        {"1,,2", "does not fit here"},
        {"\"all\"", "is a keyword"},
        {"0", "out of range"},
    }));
    CAPTURE(who);
    const Events events = play(cantina + "/npc remove " + who);
    CHECK(events.reply("/npc remove " + who) == error(cause));
    CHECK(events.of("despawn").empty());
}

TEST_CASE("What takes one NPC takes a name or a group of one, and no more") {
    CHECK(last_reply(cantina + "/npc edit left follow \"old zoë\"") == ok("follow 1"));
    CHECK(last_reply(cantina + "/npc edit left spouse night") == ok("spouse 3"));
    CHECK(last_reply(cantina + "/npc copy guards") == error("'guards' is 2 NPCs"));
}

TEST_CASE("Names and groups follow edits and their undo") {
    const std::string renamed = cantina + "/npc edit right name Sentry ungroup night\n";
    CHECK(last_reply(renamed + "/npc remove guard") == ok("Removed NPC 2"));
    CHECK(last_reply(renamed + "/npc remove night") == error("There is no NPC"));
    CHECK(last_reply(renamed + "/npc undo\n/npc remove sentry") == error("There is no NPC"));
    CHECK(last_reply(renamed + "/npc undo\n/npc remove night") == ok("Removed NPC 3"));
}

TEST_CASE("A player is a name without colours, a start of one, or a slot") {
    const auto [player, at] = GENERATE(table<std::string, std::string>({
        {"alice", "at 0 700 0"},
        {"ALIC", "at 0 700 0"},
        {"@Alina", "at 0 -700 0"},
        {"\"big al\"", "at 900 900 0"},
        {"@\"Big Al\"", "at 900 900 0"},
        {"@1", "at 0 700 0"},
        {"me", "at 0 0 0"},
    }));
    CAPTURE(player);
    CHECK(last_reply(cantina + "/npc place x at " + player) == ok(at));
}

TEST_CASE("A start that fits two players is refused, unless it is a whole name") {
    CHECK(last_reply(cantina + "/npc place x at ali") == error("Alice (@1) and Alina (@2)"));
    CHECK(last_reply(cantina + "@as Ali\n@at 5 5 0\n@as admin\n/npc place x at ali") ==
          ok("at 5 5 0"));
    CHECK(last_reply(cantina + "/npc place x at @Alcie") == error("no player", "meant Alice"));
    CHECK(last_reply(cantina + "/npc place x at player") == error("means nobody"));
    CHECK(last_reply(cantina + "@as Alina\n@leave\n/npc place x at ali") == ok("at 0 700 0"));
}

TEST_CASE("A where is an NPC before a place, and a place before a player") {
    const std::string place = cantina + "/npc place alice at 1 2 3\n";
    const std::string npc = place + "/npc spawn key alice at 4 5 6\n";
    CHECK(last_reply(place + "/npc place x at alice") == ok("at 1 2 3"));
    CHECK(last_reply(npc + "/npc place x at alice") == ok("at 4 5 6"));
    CHECK(last_reply(npc + "/npc place x at @alice") == ok("at 0 700 0"));
    CHECK(last_reply(npc + "/npc place x at 2 yaw 5") == ok("at 500 300 0 yaw 5"));
    CHECK(last_reply(cantina + "/npc place guards at 7 8 9\n/npc place x at guards") ==
          ok("at 7 8 9"));
}

TEST_CASE("A quoted word is no keyword") {
    const std::string named = "/npc spawn name Here at 300 0 0\n";
    CHECK(last_reply(named + "/npc place x at \"here\"") == ok("at 300 0 0"));
    CHECK(last_reply(named + "/npc place x at here") == ok("at 0 0 0"));
}

TEST_CASE("A where that is nowhere is refused with its cause") {
    CHECK(last_reply(cantina + "/npc spawn at barr") == error("'barr'", "meant bar"));
    CHECK(last_reply(cantina + "/npc spawn at guards") == error("is 2 NPCs"));
    CHECK(last_reply(cantina + "/npc edit 1 enter bell\n/npc restart 1\n/npc spawn at wuher") ==
          error("is not on stage"));
    CHECK(last_reply("@at 0 0 0 0 -30\n/npc spawn there") == error("no floor"));
    CHECK(last_reply("/npc spawn at 1 2 yaw 5") == error("'yaw'", "three numbers"));
}

TEST_CASE("there works wherever at does") {
    const std::string command =
        GENERATE("spawn", "edit wuher", "route 1 add", "route 2 tweak 1", "place well",
                 "place bar spot stool", "rule wuher add", "quest q move s wuher place bar");
    CAPTURE(command);
    const std::string aiming = cantina + "/npc route 2 1\n@at 100 100 0 90 45\n/npc " + command;
    CHECK(last_reply(aiming + " there") == ok("at 100 150 0"));
    CHECK(last_reply(aiming + " at there") == ok("at 100 150 0"));
    CHECK(last_reply(aiming + " at bar") == ok("at -400 0 0"));
}

TEST_CASE("there moves a waypoint only after a line of speech that has its quotes") {
    const std::string aiming = "@at 0 0 0 90 45\n/npc route 1 1 say ";
    CHECK(last_reply(aiming + "hello there") == warning("quotes", "at 0 0 0"));
    CHECK(last_reply(aiming + "\"hello\" there") == ok("at 0 50 0"));
}

TEST_CASE("An NPC that is put at a person stands in front of them, and faces them") {
    const Event spawned = body_after("/npc spawn at alice", 4);
    CHECK(distance(spawned.position, {0, 764, 0}) < 1);
    CHECK(spawned.yaw == Approx(270));
    CHECK(distance(body_after("/npc edit left at wuher", 2).position, {436, 0, 0}) < 1);
    const std::string cornered = "@wall -100 720 100 800\n/npc spawn at alice";
    CHECK(distance(body_after(cornered, 4).position, {0, 700, 0}) > 40);
}

TEST_CASE("An NPC that is put at a place takes its yaw, and nobody else's floor") {
    const std::string twice = "/npc spawn at bar\n/npc spawn at bar";
    CHECK(body_after(twice, 4).position == Point{-400, 0, 0});
    CHECK(body_after(twice, 5).yaw == Approx(90));
    CHECK(distance(body_after(twice, 5).position, {-400, 0, 0}) > 40);
}

TEST_CASE("A pace is a gait, or a speed within its limits") {
    const std::string go = cantina + "/npc goto wuher bar ";
    CHECK(last_reply(go + GENERATE("walk", "RUN", "speed 80", "speed run")) == ok());
    CHECK(last_reply(go + "speed 0") == error("out of range"));
    CHECK(last_reply(go + "fast") == error("walk, run, in and a time, or speed"));
}

TEST_CASE("Dice have a number, sides and something to add") {
    CHECK(last_reply("/npc roll luck 3D1-2\n/npc get luck") == ok("luck = 1."));
    CHECK(last_reply("/npc roll luck 100d1000000+5") == ok());
    for (const std::string dice : {"101d6", "0d6", "d0", "d1000001", "d6+9999999"}) {
        CHECK(last_reply("/npc roll luck " + dice) == error(dice, "out of range"));
    }
    CHECK(last_reply("/npc roll luck 2x6") == error("2d6+1"));
}

TEST_CASE("In a file, a key further down wins over a name or a group above") {
    const Stub stub;
    stub.write_scene("s", R"(spawn id 1 name Bob group boss at 0 0 0
                             spawn id 2 at 0 0 0 follow bob
                             edit boss speed run
                             edit "Old Tom" yaw 90 spouse "Bob"
                             spawn id 3 key bob at 0 0 0
                             spawn id 4 key boss name "Old Tom" at 0 0 0)");
    CHECK(stub.play("/npc scene load s\n/npc scene save s").reply("/npc scene load s") == ok());
    CHECK_THAT(stub.read_scene("s"),
               has("spawn id 2 at 0 0 0 yaw 0 follow 3") && has("edit 4 spouse 3") &&
                   has("\"Old Tom\" speed run at 0 0 0 yaw 90") && has("\"Bob\" at 0 0 0"));
}

} // namespace troupe::tests

// What NPCs remember of each player, and menus with pages.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string regulars = R"(
    /npc spawn key bar name Wuher at 60 0 0
    /npc interact bar add if "player:met == 1" do "say this You again, {player}"
    /npc interact bar default say Welcome set player:met 1
    )";
const std::string errands = R"(
    /npc spawn key bar name Wuher at 60 0 0
    /npc menu bar add Work do "ask this work"
    /npc menu bar add Bye say Bye
    /npc menu bar add Yes page work do "add player:jobs 1" say Good
    /npc menu bar add Again page work if "player:jobs > 0" say Later
    /npc menu bar add Back page work do "ask this first"
    )";

std::string last_answer(const Events& events) {
    return events.of("speech").last().text;
}

} // namespace

TEST_CASE("A player is their name without colours or case, unless the host gives an account") {
    const auto [second, answer] =
        GENERATE(table<std::string, std::string>({{"@as Alice", "You again, Alice"},
                                                  {"@as ^1aLiCe", "You again, aLiCe"},
                                                  {"@as Bob", "Welcome"},
                                                  {"@as Alice\n@account alice", "Welcome"}}));
    CHECK(last_answer(play(regulars + "@as Alice\n/talk\n@leave\n" + second + "\n/talk")) ==
          answer);
    const std::string logged_in = regulars + "@as Alice\n@account a1\n/talk\n@leave\n";
    CHECK(
        last_answer(play(
            logged_in +
            "/npc script s add narrate {var:zed:met}\n@as Zed admin\n@account a1\n/npc play s")) ==
        "1");
    CHECK(last_answer(play(logged_in + "@as Zed\n@account A1\n/talk")) == "You again, Zed");
    CHECK(last_answer(play(logged_in + "@as \"Account a1\"\n/talk")) == "Welcome");
}

TEST_CASE("An admin sets, reads, lists and erases what is remembered, and can undo that") {
    const std::string start = "@as \"Big Al\"\n@as admin\n/npc set big:debt 5\n/npc add \"BIG "
                              "AL:debt\" 2\n/npc set zoe:met yes\n/npc set player.met 1\n";
    CHECK(last_reply(start + "/npc get @1:debt") == ok("big al:debt = 7"));
    CHECK(last_reply(start + "/npc memory") == ok("big al: 1 thing", "zoe: 1 thing"));
    CHECK(last_reply(start + "/npc memory zoe") == ok("zoe:met = yes"));
    CHECK(last_reply(start + "/npc forget big\n/npc memory big") == ok("Nothing"));
    CHECK(last_reply(start + "/npc unset zoe:met\n/npc memory zoe") == ok("Nothing"));
    CHECK(last_reply(start + "/npc forget all\n/npc get") == ok("player.met = 1"));
    CHECK(stage_after(start + "/npc forget all\n/npc undo") == stage_after(start));
    CHECK(last_reply("/npc set player:met 1") == error("no player"));
}

TEST_CASE("Memories and firings are in the story, whatever players are called") {
    const std::string name =
        GENERATE("Alice", "player", "me", "all", "@0", "a:b", "#x//y", "back\\", "Zoë", "^1");
    CAPTURE(name);
    const Stub stub;
    const std::string visit = "@as " + name + "\n@wait 50\n/talk\n";
    const Events first = stub.play(
        regulars + "/npc on join once each do narrate New\n/npc scene save c\n/npc scene auto c\n" +
        visit);
    CHECK(first.of("speech").to(name).texts() == Texts{"New", "Welcome"});
    const Events second = stub.play("@wait 50\n" + visit);
    CHECK(second.of("speech").to(name).size() == 1);
    CHECK(last_answer(second).starts_with("You again"));
    CHECK(read_file(stub.data().path() / "story/stub.c.txt").starts_with("version 2\n"));
}

TEST_CASE("What was forgotten stays forgotten, though the scene's file has it") {
    const Stub stub;
    stub.play("/npc on join once do narrate Hi\n/npc on fired 1\n/npc set zoe:met 1\n/npc scene "
              "save c\n/npc scene auto c\n/npc forget zoe\n/npc on reset");
    const Events events = stub.play("@wait 50\n/npc memory");
    CHECK(events.reply("/npc memory") == ok("Nobody"));
    CHECK(events.of("speech").texts() == Texts{"Hi"});
}

TEST_CASE("A large story is kept while the game goes on") {
    std::string scene = "version 2\non timer 1s do add p7:n 1\n";
    for (int number = 0; number < 5000; ++number) {
        scene += "memory p" + std::to_string(number) + " set met 1\n";
    }
    const Stub stub;
    stub.write_scene("c", scene);
    // Saving another scene waits for the writing, and leaves this one's story as it is.
    const Events events =
        stub.play("/npc scene load c\n/npc scene auto c\n/npc forget p9\n@wait 31000\n/npc scene "
                  "save other\n/npc scene stories c\n/npc scene resume c 1\n/npc get p7:n\n/npc "
                  "get p4999:met\n/npc memory p9");
    CHECK(events.reply("/npc get p7:n") == ok("= 30"));
    CHECK(events.reply("/npc get p4999:met") == ok("= 1"));
    CHECK(events.reply("/npc memory p9") == ok("Nothing"));
}

TEST_CASE("A story of many variables is kept whole, and only if play has changed it") {
    std::string scene = "version 2\non cue bell do unset v7\non cue idle do set v8 1\n";
    for (int number = 0; number < 2500; ++number) {
        scene += "set v" + std::to_string(number) + " 1\n";
    }
    const Stub stub;
    stub.write_scene("c", scene);
    const Events events = stub.play(R"(
        /npc scene load c
        /npc signal idle
        @wait 31000
        /npc scene load c
        /npc scene stories c
        /npc signal bell
        @wait 31000
        /npc scene load c
        /npc scene resume c 1
        /npc get v7
        /npc get v999)");
    CHECK_THAT(events.reply("/npc scene stories c").text, has("No "));
    CHECK(events.reply("/npc get v7") == ok("v7 = ."));
    CHECK(events.reply("/npc get v999") == ok("= 1"));
}

TEST_CASE("ask shows a page, which is answered once") {
    const Events events =
        play(errands + "@as Al\n/talk\n/talk 1\n/talk 2\n/talk 1\n/talk 1\n/talk 1");
    CHECK(events.reply("/talk") == ok("1: \"Work", "2: \"Bye"));
    CHECK(events.reply("/talk 1", 0) == ok("1: \"Yes", "2: \"Back"));
    CHECK(events.reply("/talk 2") == ok("1: \"Work"));
    CHECK(events.during("/talk 1", 2).of("speech").to("Al").texts() == Texts{"Good"});
    CHECK(events.reply("/talk 1", 3) == ok("2: \"Again"));
}

TEST_CASE("A long menu comes eight at a time") {
    std::string script = "/npc spawn key bar name Wuher at 60 0 0\n";
    for (int number = 1; number <= 10; ++number) {
        script += "/npc menu bar add E" + std::to_string(number) + " say A" +
                  std::to_string(number) + '\n';
    }
    const Events events = play(script + "/talk\n/talk 0\n/talk 0\n/talk 10");
    CHECK(events.reply("/talk").lines.size() == 10);
    CHECK(events.reply("/talk 0", 0) == ok("9: \"E9", "10: \"E10"));
    CHECK(events.reply("/talk 0", 1) == ok("1: \"E1"));
    CHECK(last_answer(events) == "A10");
}

TEST_CASE("A menu leaves the screen with an answer, a parting, or twenty quiet seconds") {
    const auto [ending, time] = GENERATE(table<std::string, std::int64_t>(
        {{"/talk 2", 1000}, {"@at 900 0 0", 1050}, {"/npc remove bar", 1050}, {"", 20'000}}));
    const Events menus =
        play(errands + "/talk\n@wait 1000\n" + ending + "\n@wait 30000").of("menu");
    CHECK(menus.size() == 2);
    CHECK(menus.last().time == time);
}

TEST_CASE("Words that nothing answers reach the admins, a few at a time") {
    const std::string start = errands + "/npc on hear bar ale do say this Here\n@as Al\n";
    CHECK(play(start + "/talk an ale please")
              .since("/talk an ale please")
              .to("admin")
              .of("reply")
              .empty());
    const Events events =
        play(start + "/talk who is; %s\n/talk b\n/talk c\n/talk d\n@wait 3000\n/talk e")
            .since("/talk who is; %s");
    CHECK(events.to("admin").reply() == ok("Al says to NPC 1 (bar, \"Wuher\"): who is; %s"));
    CHECK(events.to("admin").reply().lines.size() == 4);
    CHECK(events.reply("/talk d") == error("Wait"));
}

} // namespace troupe::tests

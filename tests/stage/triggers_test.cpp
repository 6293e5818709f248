// Triggers, and what sets them off.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string gatehouse =
    "/npc spawn key gus name Gus at 1000 0 0\n/npc place gate at 2000 0 0\n";

/// How often a trigger for that event fires during those lines.
std::string firings(const std::string& event, const std::string& lines) {
    const Reply reply = last_reply(gatehouse + "/npc set n 0\n/npc on " + event + " do add n 1\n" +
                                   lines + "\n@wait 50\n@as admin\n/npc get n");
    return reply.text.substr(reply.text.find("= ") + 2,
                             reply.text.find('.') - reply.text.find("= ") - 2);
}

/// Stands at each in turn.
std::string visiting(const Texts& positions) {
    std::string lines;
    for (const std::string& position : positions) {
        lines += "@at " + position + "\n@wait 400\n";
    }
    return lines;
}

} // namespace

TEST_CASE("enter and leave need the radius really crossed, on the place's floor") {
    const std::string shuffling =
        visiting({"1873 0 0", "1870 0 0", "1880 0 0", "1850 0 0", "1880 0 0"});
    CHECK(firings("enter gate", shuffling) == "1");
    CHECK(firings("leave gate", shuffling) == "0");
    CHECK(firings("leave gate", shuffling + visiting({"1830 0 0"})) == "1");
    CHECK(firings("enter gate", visiting({"2000 0 0", "0 0 0", "2000 0 0"})) == "2");
    CHECK(firings("enter gate", visiting({"2000 0 128", "2000 0 -128", "1860 0 0"})) == "0");
    CHECK(firings("enter gate", "/npc place gate radius 400\n" + visiting({"1610 0 0"})) == "1");
    CHECK(firings("enter gate", "@walk 3000 0 0 400\n@wait 9000") == "1");
}

TEST_CASE("Nobody trips a trigger by making it, backstage, or as a spectator") {
    CHECK(play("/npc place p\n/npc on enter p do narrate Hi\n@wait 500").of("speech").empty());
    CHECK(firings("enter gate", "/npc backstage on\n" + visiting({"2000 0 0"})) == "0");
    CHECK(firings("enter gate", "@spectate 2000 0 0\n@wait 500") == "0");
    CHECK(firings("leave gate", "@as Al\n" + visiting({"2000 0 0"}) + "@leave") == "0");
    CHECK(firings("hear gus hello", "/npc backstage on\nhello") == "0");
    CHECK(firings("hurt gus", "/npc backstage on\n@hurt gus") == "0");
}

TEST_CASE("One among a thousand distant triggers fires in time") {
    std::string script;
    for (int number = 1; number <= 1000; ++number) {
        script += "/npc place p" + std::to_string(number) + " at " + std::to_string(number * 900) +
                  " 0 0\n/npc on enter p" + std::to_string(number) + " do narrate " +
                  std::to_string(number) + '\n';
    }
    const Events events = play(script + "/npc on join do stop all\n@wait 500\n@at 450000 0 "
                                        "0\n@wait 50\n@walk 451800 0 0 600\n@wait 2850");
    CHECK(events.reply("/npc on join do stop all") == error("1000 triggers"));
    CHECK(events.of("speech").texts() == Texts{"500", "501", "502"});
}

TEST_CASE("near needs sight, and this is the NPC") {
    CHECK(firings("near gus 200", visiting({"790 0 0", "810 0 0", "790 0 0", "810 0 0"})) == "1");
    CHECK(firings("near gus 200", "@wall 900 -99 910 99\n" + visiting({"850 0 0"})) == "0");
    CHECK(firings("near gus 200",
                  "@wall 900 -99 910 99\n" + visiting({"850 0 0"}) + "@unwall\n@wait 400") == "1");
    CHECK(firings("near gus 200", "/npc goto gus at 100 0 0\n@wait 9000") == "1");
    CHECK(play(gatehouse +
               "/npc spawn name Far at 0 900 0\n/npc on near all 99 do say this Hi {player}\n" +
               visiting({"950 0 0"}))
              .of("speech")
              .npcs() == Numbers{1});
}

TEST_CASE("hear takes whole words and phrases in any case, within the NPC's range") {
    const auto [line, times] =
        GENERATE(table<std::string, std::string>({{"HELLO!", "1"},
                                                  {"well, ^1good  ^2day.", "1"},
                                                  {"hello, good day", "1"},
                                                  {"Othello", "0"},
                                                  {"good", "0"},
                                                  {"ÉTÉ?", "1"},
                                                  {"/talk oh hello", "1"},
                                                  {"/other hello", "0"},
                                                  {"@at -99 0 0\nhello", "0"},
                                                  {"/npc say gus hello", "0"},
                                                  {"/npc as gus\nhello", "0"}}));
    CAPTURE(line);
    CHECK(firings("hear gus \"hello, good day,été\"", line) == times);
}

TEST_CASE("hurt, cue, time, timer and join fire when they say") {
    CHECK(firings("hurt gus", "/npc spawn key x\n@hurt gus\n@hurt x\n@hurt gus") == "2");
    CHECK(firings("cue bell", "/npc signal bell\n/npc route 1 add signal bell\n/npc route 1 add at "
                              "900 0 0\n/npc spawn at 0 0 0 route 1\n@wait 200") == "2");
    CHECK(firings("time 8:30", "@wait 59000") == "0");
    CHECK(firings("time 8:30", "@wait 61000") == "1");
    CHECK(firings("time 0", "/npc time speed 7200\n@wait 30000") == "2");
    CHECK(firings("time 8:30", "/npc time set 9\n@wait 1000") == "0");
    CHECK(firings("timer 2s", "@wait 7000") == "3");
    CHECK(firings("join", "@as Al\n@wait 50\n@leave\n@wait 50\n@as Al\n@wait 50") == "2");
}

TEST_CASE("once, once each, every, if and disable hold a trigger back") {
    const std::string blows = "@hurt gus\n@wait 1000\n@hurt gus\n@as Al\n@wait 1000\n@hurt "
                              "gus\n@leave\n@as ^1AL\n@wait 500\n@hurt gus\n";
    CHECK(firings("hurt gus once", blows) == "1");
    CHECK(firings("hurt gus once each", blows) == "2");
    CHECK(firings("hurt gus every 2s", blows) == "2");
    CHECK(firings("hurt gus if \"n < 3\"", blows) == "3");
    CHECK(firings("hurt gus once each", blows + "@as admin\n/npc on reset\n" + blows) == "4");
    CHECK(firings("hurt gus", "/npc on disable 1\n@hurt gus\n/npc on enable 1\n@hurt gus") == "1");
    CHECK(last_reply("/npc on timer 1s once each do narrate Hi") == error("No player"));
}

TEST_CASE("Ids do not shift, and a new trigger inherits nothing") {
    const std::string three = gatehouse + "/npc on join do narrate A\n/npc on join do narrate "
                                          "B\n/npc on hurt gus once do narrate C\n@hurt gus\n";
    CHECK(last_reply(three + "/npc on delete 1\n/npc on") ==
          ok("Trigger 2: on join do narrate B (fired 0 times)",
             "Trigger 3: on hurt gus once do narrate C (fired 1 time, and used up)"));
    CHECK(play(three + "/npc on delete 3\n/npc on hurt gus once do narrate D\n@hurt gus")
              .of("speech")
              .texts() == Texts{"C", "D"});
    CHECK(play(three + "/npc on delete 3\n/npc undo\n@hurt gus").of("speech").texts() ==
          Texts{"C"});
    CHECK(play(three + "/npc on hurt gus id 3 once do narrate D\n@hurt gus").of("speech").texts() ==
          Texts{"C", "D"});
    CHECK(last_reply(three + "/npc on delete 3\n/npc on join do narrate D") == ok("Trigger 4"));
    CHECK(last_reply(three + "/npc on join do narrate B") ==
          warning("Trigger 2 does that already"));
}

TEST_CASE("A player floods nobody through a trigger, and fills nothing in twice") {
    std::string script =
        gatehouse + "/npc set secret 42\n/npc on hear gus hi do shout this {player} {var:player:n} "
                    "{other} {var:}\n/npc on hear gus hi do narrate {var:player:n}\n/npc on hear "
                    "gus hi do add player:n 1\n@as \"^^11{var:secret};%s\"\n";
    for (int left = 100; left > 0; --left) {
        script += "hi\n@wait 10\n";
    }
    const Events heard = play(script).of("speech").to("admin");
    CHECK(heard.size() <= 7);
    CHECK(heard.at(1).text == "{var:secret};%s 1 {other} {var:}");
}

TEST_CASE("One player's chatter takes no answer from another") {
    const Events events = play(
        gatehouse + "/npc on hear gus hi do say this Hi\n/npc on hear gus debt do say this "
                    "Pay\n@as Al\ndebt\n@wait 3000\n@as Bob\nhi\nhi\nhi\nhi\nhi\nhi\n@as Al\ndebt");
    CHECK(events.of("speech").to("Al").last().text == "Pay");
}

TEST_CASE("An undo brings back no firing of a trigger that is gone") {
    const std::string scene = stage_after(R"(/npc on cue go once do set n 1
                                             /npc signal go
                                             /npc on reset
                                             @as Bob admin
                                             /npc on delete 1
                                             @as admin
                                             /npc undo)");
    CHECK_THAT(scene, has("set n") && !has("on cue") && !has("on fired"));
}

} // namespace troupe::tests

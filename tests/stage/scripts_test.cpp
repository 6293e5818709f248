// Scripts: their steps, their runs, and editing them.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <set>

namespace troupe::tests {
namespace {

const std::string pair_of_talkers =
    "/npc spawn key ann name Ann at 100 0 0\n/npc spawn key bob name Bob at 200 0 0\n";

/// The commands that add those steps to the script.
std::string steps(const std::string& script, const Texts& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text.append("/npc script ").append(script).append(" add ").append(line).append("\n");
    }
    return text;
}

Events heard_by_admin(const Events& events) {
    return events.of("speech").to("admin");
}

std::vector<std::int64_t> times_of(const Events& events) {
    std::vector<std::int64_t> times;
    for (const Event& event : events) {
        times.push_back(event.time);
    }
    return times;
}

} // namespace

TEST_CASE("A step is over when it has been read, walked or waited for") {
    const Events heard = heard_by_admin(
        play(pair_of_talkers +
             steps("a", {"say ann One", "say bob " + std::string(50, 'x'), "wait 1s",
                         "meanwhile narrate Two", "goto ann at 400 0 0", "me ann sits"}) +
             "/npc play a\n@wait 12000"));
    const auto times = times_of(heard);
    REQUIRE(times.size() == 4);
    CHECK(std::vector(times.begin(), times.end() - 1) == std::vector<std::int64_t>{0, 2000, 6000});
    CHECK(static_cast<double>(times.back()) == Approx(7900).margin(100));
    CHECK(heard.last().manner == "me");
}

TEST_CASE("Every action can be a step, and is saved as it reads") {
    const Texts all{"say ann Hello there",
                    "me ann,bob bows",
                    "shout ann Hi",
                    "whisper ann player Psst",
                    "narrate Night",
                    "emote ann wave",
                    "goto ann at 1 2 3 yaw 90 speed 40",
                    "goto ann player run",
                    "face ann bob",
                    "follow ann @Al",
                    "surround all inn 200",
                    "stop this",
                    "release all",
                    "vanish ann",
                    "appear ann",
                    "set mood very glad",
                    "unset player:mood",
                    "add player:gold -2",
                    "roll luck 2d6+1",
                    "signal bell",
                    "quest q step two",
                    "routine ann war",
                    "routine ann",
                    "pause ann",
                    "resume all",
                    "time set 19:30 walk",
                    "time set night",
                    "sound beep inn",
                    "fire gate",
                    "ask ann work",
                    "play a for player",
                    "halt all",
                    "wait 2s-5s",
                    "wait 1.5s",
                    "wait for bell",
                    "meanwhile if \"player:gold > 1\" stop ann"};
    const std::string script = pair_of_talkers + "/npc place inn at 0 300 0\n" + steps("a", all);
    const Reply shown = last_reply(script + "/npc script a");
    for (const std::string& step : all) {
        CHECK(shown == ok(": " + step + '.'));
    }
    const std::string scene = stage_after(script);
    CHECK(scene.starts_with("version 2\n"));
    const Stub stub;
    stub.write_scene("first", scene);
    CHECK(
        stub.play("/npc scene load first\n/npc scene save second").reply("/npc scene load first") ==
        ok());
    CHECK(stub.read_scene("second") == scene);
}

TEST_CASE("A bad word refuses the step") {
    const auto [step, word] =
        GENERATE(table<std::string, std::string>({{"sya ann Hi", "say"},
                                                  {"spawn", "no action"},
                                                  {"", "action"},
                                                  {"goto ann", "<where>"},
                                                  {"emote ann wav", "wave"},
                                                  {"wait soon", "soon"},
                                                  {"if \"gold >\" stop ann", "position"},
                                                  {"set time.hour 3", "itself"},
                                                  {"signal player", "cue"}}));
    CHECK(last_reply(pair_of_talkers + steps("a", {step})) == error(word));
    CHECK(stage_after(pair_of_talkers + steps("a", {step})) == stage_after(pair_of_talkers));
}

TEST_CASE("A missing name in a step only warns") {
    CHECK(last_reply(steps("a", {"say greedo Hi"})) == warning("no NPC 'greedo'"));
}

TEST_CASE("here, there, me and numbers are fixed when the step is added") {
    const Reply shown = last_reply(pair_of_talkers + "@as \"Big Al\" admin\n@at 10 20 0 90 45\n" +
                                   steps("a", {"goto 1 here", "goto ann there", "face ann me",
                                               "follow ann me", "whisper 2 big Hi", "set me:x 1"}) +
                                   "@at 0 0 0\n/npc script a");
    CHECK(shown == ok("goto ann at 10 20 0 yaw 90", "goto ann at 10 70 0.", "face ann at 10 20 0",
                      "follow ann \"@Big Al\"", "whisper bob \"@Big Al\" Hi",
                      "set \"big al:x\" 1"));
}

TEST_CASE("A script plays once at a time for each player, and once for none") {
    const Events events =
        play(pair_of_talkers + steps("a", {"say ann Hi {player}", "wait 5s"}) +
             "@as Alice\n@as admin\n/npc play a\n/npc play a for me\n/npc play a for ali\n/npc "
             "play a for Alice\n@wait 2500\n/npc script\n@wait 5000\n/npc play a");
    CHECK(heard_by_admin(events).texts() ==
          Texts{"Hi stranger", "Hi admin", "Hi Alice", "Hi stranger"});
    CHECK(events.reply("/npc play a for Alice") == warning("already playing"));
    CHECK(events.reply("/npc script") == ok("Playing, at step 2", "Playing for Alice, at step 2"));
}

TEST_CASE("Orders name their step, outlast their script, and end with halt or with their player") {
    const std::string start = pair_of_talkers + steps("a", {"stop bob", "goto ann at 500 0 0"}) +
                              "@as Alice\n@as admin\n/npc play a for Alice\n@wait 9000\n";
    CHECK(last_reply(start + "/npc why ann") == ok("script a, step 2"));
    const std::string ending = GENERATE("/npc halt a", "/npc halt all", "@as Alice\n@leave");
    CHECK(play(start + ending + "\n@wait 9000\n@bodies").body(1).position == Point{100, 0, 0});
}

TEST_CASE("A run ends with its player, a halt of its caller, a load and a map change") {
    const std::string ending = GENERATE("@as Alice\n@leave", "/npc halt outer", "/npc scene load s",
                                        "@map other", "/npc script a clear");
    CAPTURE(ending);
    const std::string start =
        pair_of_talkers + steps("a", {"wait 1s", "narrate Late"}) + steps("outer", {"play a"}) +
        "/npc scene save s\n@as Alice\n@as admin\n/npc play outer for Alice\n@wait 500\n";
    CHECK(heard_by_admin(play(start + "@wait 3000")).size() == 1);
    CHECK(heard_by_admin(play(start + ending + "\n@wait 3000")).empty());
}

TEST_CASE("A step that cannot be done is skipped, and the admins are told once") {
    const std::string step =
        GENERATE("say greedo Hi", "goto ann player", "say mute Hi", "goto ann at 0 900 0",
                 "stop late", "play none-such", "ask ann work");
    CAPTURE(step);
    const Events events = play(pair_of_talkers +
                               "/npc spawn key mute\n/npc spawn key late enter x\n@wall -99 800 99 "
                               "810\n@wall -99 990 99 999\n"
                               "@wall -99 800 -90 999\n@wall 90 800 99 999\n" +
                               steps("a", {step, "narrate Next"}) +
                               "/npc script a repeat on\n/npc play a\n@wait 40000")
                              .since("/npc play a");
    CHECK(heard_by_admin(events).size() > 2);
    const std::string told = events.reply().text;
    CHECK_THAT(told, has("Skipped script a, step 1"));
    CHECK(told.find("Skipped") == told.rfind("Skipped"));
}

TEST_CASE("A step whose order is replaced is over") {
    CHECK(
        heard_by_admin(play(pair_of_talkers + steps("a", {"goto ann at 9000 0 0", "narrate Next"}) +
                            "/npc play a\n@wait 500\n/npc stop ann\n@wait 50"))
            .size() == 1);
}

TEST_CASE("wait for needs a cue that comes after the script began, and uses it up") {
    const Events events = play(steps("a", {"wait 1s", "wait for go", "meanwhile narrate One",
                                           "wait for go", "narrate Two"}) +
                               "/npc signal go\n/npc play a\n@wait 3000\n/npc script a\n/npc "
                               "signal go\n@wait 3000\n/npc signal go");
    CHECK(events.reply("/npc signal go") == ok("Raised"));
    CHECK(events.reply("/npc script a") == ok("waiting for the cue go"));
    CHECK(times_of(heard_by_admin(events)) == std::vector<std::int64_t>{3000, 6000});
}

TEST_CASE("play waits for its script, and passes its player on") {
    CHECK(times_of(heard_by_admin(play(steps("b", {"wait 3s", "set player:x 1"}) +
                                       steps("a", {"play b", "if \"player:x == 1\" narrate Done"}) +
                                       "/npc play a for me\n@wait 5000"))) ==
          std::vector<std::int64_t>{3000});
}

TEST_CASE("pick plays one step by chance, never the same twice running") {
    const Texts heard =
        heard_by_admin(
            play(steps("a", {"narrate A", "narrate B", "narrate C", "if \"x == 1\" narrate D"}) +
                 "/npc script a pick on\n/npc script a repeat on\n/npc play a\n@wait 79000"))
            .texts();
    CHECK(heard.size() == 40);
    CHECK(std::ranges::adjacent_find(heard) == heard.end());
    CHECK(std::set(heard.begin(), heard.end()) == std::set<std::string>{"A", "B", "C"});
}

TEST_CASE("An edit changes the steps that a run has not reached") {
    const auto [edit, rest] =
        GENERATE(table<std::string, Texts>({{"insert 1 narrate X", {"C"}},
                                            {"insert 3 narrate X", {"X", "C"}},
                                            {"delete 1", {"C"}},
                                            {"delete 2", {"C"}},
                                            {"delete 3", {}},
                                            {"move 3 1", {}},
                                            {"move 1 3", {"C", "A"}},
                                            {"move 1 4", {"C"}},
                                            {"set 2 narrate X", {"C"}},
                                            {"set 3 narrate X", {"X"}},
                                            {"add narrate X", {"C", "X"}},
                                            {"delete 3\n/npc undo", {"C"}}}));
    CAPTURE(edit);
    CHECK(heard_by_admin(play(steps("a", {"narrate A", "narrate B", "narrate C"}) +
                              "/npc play a\n@wait 3000\n/npc script a " + edit + "\n@wait 9000")
                             .since("@wait 9000"))
              .texts() == rest);
}

TEST_CASE("pause all holds scripts, but for the run that gave it") {
    const std::string start = steps("a", {"wait 2s", "narrate A"}) + "/npc play a\n@wait 1000\n";
    CHECK(times_of(heard_by_admin(
              play(start + "/npc pause all\n@wait 5000\n/npc resume\n@wait 5000"))) ==
          std::vector<std::int64_t>{7000});
    CHECK(times_of(heard_by_admin(play(start + steps("b", {"pause all", "wait 3s", "resume all"}) +
                                       "/npc play b\n@wait 9000"))) ==
          std::vector<std::int64_t>{5000});
}

TEST_CASE("What sets itself off without end is stopped and named") {
    const std::string loop =
        GENERATE(steps("a", {"add n 1"}) + "/npc script a repeat on\n",
                 steps("a", {"meanwhile play b"}) + steps("b", {"meanwhile play c"}) +
                     steps("c", {"signal x"}) + "/npc on cue x do play a\n",
                 steps("a", {"add n 1", "signal x", "signal x"}) +
                     "/npc on cue x do signal x\n/npc on cue x do play a\n",
                 steps("a", {"signal x", "wait for y"}) + steps("b", {"wait for x", "signal y"}) +
                     "/npc script a repeat on\n/npc script b repeat on\n/npc play b\n");
    CAPTURE(loop);
    const Events events =
        play(loop + "/npc play a\n@wait 30000\n/npc get n\n@wait 1000\n/npc get n");
    CHECK_THAT(events.reply().text, has("without end"));
    CHECK(events.reply("/npc get n", 0).text == events.reply("/npc get n", 1).text);
}

TEST_CASE("A loop that waits, or only watches, goes on") {
    const Events events =
        play(steps("a", {"add n 1", "wait 100"}) + steps("b", {"if \"n == 150\" narrate Now"}) +
             "/npc script a repeat on\n/npc script b repeat on\n/npc play a\n/npc play b\n@wait "
             "19950\n/npc get n");
    CHECK(events.reply("/npc get n") == ok("n = 200"));
    CHECK(heard_by_admin(events).size() == 1);
}

TEST_CASE("What steps change is no undo step") {
    const Events events = play(steps("a", {"set gold 3", "time set 20"}) +
                               "/npc play a\n/npc undo\n/npc get gold\n/npc time");
    CHECK(events.reply("/npc undo") == ok("script a add time set"));
    CHECK(events.reply("/npc get gold") == ok("3"));
    CHECK(events.reply("/npc time") == ok("20:00"));
}

TEST_CASE("check finds what would go wrong, and measures the rest") {
    CHECK(last_reply(pair_of_talkers + steps("b", {"wait 1s-3s"}) +
                     steps("a", {"say ann Hi", "meanwhile wait 9s", "goto ann at 400 0 0",
                                 "goto ann at 100 0 0 run", "play b"}) +
                     "/npc script a check") == ok("Nothing wrong", "about 7.0 s"));
    CHECK(last_reply(pair_of_talkers + "/npc spawn key mute\n@wall -50 400 50 500\n" +
                     steps("a", {"say greedo Hi", "goto ann at 0 450 0", "wait for bell",
                                 "say mute Hi", "ask ann work"}) +
                     "/npc script a check") ==
          warning("Step 1: There is no NPC", "Step 2: There is no path", "Step 3: Nothing raises",
                  "Step 4: Without a name", "Step 5: The menu"));
}

TEST_CASE("A waypoint does its actions in order, with this for its NPC") {
    const std::string script =
        pair_of_talkers + steps("a", {"say this Lap {var:laps}"}) +
        "/npc route 1 add at 100 0 0\n/npc route 1 add at 400 0 0 do \"add laps 1\" say {player} "
        "do \"play a\" do \"goto this at 400 300 0\"\n/npc edit ann route 1\n";
    const Events events = play(script + "@wait 9000\n@bodies");
    CHECK(heard_by_admin(events).texts() == Texts{"{player}", "Lap 1"});
    CHECK(events.body(1).position == Point{400, 300, 0});
    CHECK_THAT(
        stage_after(script),
        has("say \"{player}\" do \"add laps 1\" do \"play a\" do \"goto this at 400 300 0\""));
    CHECK_THAT(stage_after(script + "/npc route 1 tweak 2 no do"), !has(" do "));
    CHECK(last_reply("/npc route 1 add do \"wait 2s\"") == warning("Only a script"));
}

TEST_CASE("Inside do, single quotes group words") {
    const Events events = play(pair_of_talkers + "/npc interact ann default do \"whisper this 'Big "
                                                 "Al' 'It's late'\"\n@as \"Big Al\"\n/talk");
    CHECK(events.of("speech").to("Big Al").texts() == Texts{"It's late"});
}

TEST_CASE("A loop is no runaway if it waits in each lap, or idles between its deeds") {
    const std::string loop =
        GENERATE(steps("a", {"signal ask", "wait 100", "wait for done"}) +
                     "/npc on cue ask do signal done\n",
                 steps("a", {"if \"bell == 1\" set bell 0"}) + "/npc on timer 200 do set bell 1\n");
    CHECK(last_reply(loop + "/npc script a repeat on\n/npc play a\n@wait 30000\n/npc script") ==
          ok("Playing"));
}

TEST_CASE("A cue that one player sets off finishes nobody else's errand") {
    const Reply remembered = last_reply(steps("job", {"wait for there", "set player:paid 1"}) + R"(
/npc place dock at 900 0 0
/npc on enter dock do signal there
@as Bob
@as Al admin
/npc play job for Bob
/npc play job for me
@at 900 0 0
@wait 100
/npc memory)");
    CHECK_THAT(remembered.text, has("al: 1 thing") && !has("bob"));
}

TEST_CASE("A stored name fits no other player who begins with it") {
    const std::string stored =
        pair_of_talkers + "@as Al admin\n" + steps("a", {"whisper ann me Secret"}) + "@leave\n";
    const std::string played = "@as admin\n/npc play a";
    CHECK(play(stored + "@as Al\n" + played).of("speech").texts() == Texts{"Secret"});
    CHECK(play(stored + "@as Alfred\n" + played).of("speech").empty());
}

TEST_CASE("halt releases by who began a run, and not by its name") {
    const Reply list =
        last_reply(pair_of_talkers + steps("sub", {"stop this", "wait 1s"}) +
                   steps("main", {"play sub", "wait 9s"}) +
                   "/npc on hurt ann do play main\n/npc on hurt bob do play sub\n@hurt ann\n@wait "
                   "2000\n@hurt bob\n/npc halt main\n/npc list");
    CHECK(list == ok("\"Ann\"): standing.", "\"Bob\"): standing, on the orders"));
}

TEST_CASE("pause all also holds what triggers begin") {
    CHECK(times_of(heard_by_admin(
              play(steps("a", {"narrate A"}) +
                   "/npc on timer 1s do play a\n/npc pause all\n@wait 5500\n/npc resume"))) ==
          std::vector<std::int64_t>{5500});
}

TEST_CASE("The hour is spoken as a clock shows it") {
    const std::string tell = "/npc play a\n@wait 5000\n";
    const Events events =
        play(pair_of_talkers + steps("a", {"say ann It is {var:time.hour}"}) +
             "/npc time speed 0\n/npc time set 19:40\n" + tell + "/npc time set 8\n" + tell);
    CHECK(heard_by_admin(events).texts() == Texts{"It is 19:40", "It is 8"});
}

TEST_CASE("A trigger that an earlier visit used up is not listed as never fired") {
    CHECK(last_reply("/npc on cue go once do set n 1\n/npc signal go\n/npc scene save a\n"
                     "@map other\n/npc scene load a\n/npc on")
              .text.find("fired earlier, and used up") != std::string::npos);
}

TEST_CASE("On a full stage, one who appears has a body before its first line") {
    const std::string town = R"(/npc place inn at 100 0 0
                                /npc spawn key ann at 100 0 0
                                /npc rule ann add place inn
                                /npc spawn key boss name Boss at 200 0 0 enter never
                                @wait 1000
                                )";
    const std::string entrance = GENERATE("appear boss", "appear boss at 0 200 0");
    const Events events =
        play(town + steps("a", {entrance, "say boss Hands up"}) + "/npc play a\n@wait 2000",
             {"--max-bodies", "1"});
    CHECK(heard_by_admin(events).texts() == Texts{"Hands up"});
}

} // namespace troupe::tests

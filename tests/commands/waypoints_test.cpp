// Recording, listing and clearing routes.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("A waypoint is the admin's position and yaw") {
    const std::string script = "@at 120 -40.5 24 90\n/npc route 3 1";
    CHECK(last_reply(script) == ok("120 -40.5 24", "90"));
    CHECK(stage_after(script) == stage_after("/npc route 3 1 at 120 -40.5 24 yaw 90"));
}

TEST_CASE("With at, the admin's position and yaw are not used") {
    CHECK(stage_after("@at 9 9 9 90\n/npc route 1 1 at 1 2 3") ==
          stage_after("@at 1 2 3 45\n/npc route 1 1 yaw none"));
    CHECK(stage_after("/npc route 1 1 yaw 30 at 1 2 3") ==
          stage_after("@at 1 2 3 45\n/npc route 1 1 yaw 30"));
}

TEST_CASE("A spectator records the camera, and the reply says so") {
    const std::string script = "@spectate 10 20 500 45\n/npc route 1 1";
    CHECK(last_reply(script) == ok("camera"));
    CHECK(stage_after(script) == stage_after("/npc route 1 1 at 10 20 500 yaw 45"));
    CHECK_THAT(last_reply("/npc route 1 1").text, !has("camera"));
    CHECK_THAT(last_reply(script + " at 1 2 3").text, !has("camera"));
}

TEST_CASE("Skipping ahead is an error that gives the number wanted next") {
    const std::string two = "/npc route 7 1\n/npc route 7 2\n";
    CHECK(last_reply(two + "/npc route 7 5") == error("The next is 3"));
    CHECK(last_reply(two + "/npc route 7 0") == error("The next is 3"));
    CHECK(last_reply("/npc route 7 2") == error("The next is 1"));
    CHECK(stage_after(two + "/npc route 7 5 dwell 1s") == stage_after(two));
}

TEST_CASE("Recording a waypoint again replaces it entirely, and says what it lost") {
    const std::string first = "/npc route 1 1 dwell 3s emote sit say Hi exit remove\n@at 77 0 0\n";
    const Reply reply = last_reply(first + "/npc route 1 1 emote wave");
    CHECK(reply == ok("77 0 0", "wave", "no longer", "dwell", "say", "exit", "remove"));
    CHECK_THAT(reply.text, !has("sit "));
    CHECK_THAT(last_reply(first + "/npc route 1 2").text, !has("no longer"));

    const std::string fresh = stage_after("@at 77 0 0\n/npc route 1 1 emote wave");
    CHECK(stage_after(first + "/npc route 1 1 emote wave") == fresh);
    CHECK(stage_after(first + "/npc route 1 1 emote wave dwel 3s") == fresh);
    CHECK(last_reply(first + "/npc route 1 1 emote wave dwel 3s") == warning("dwel", "no longer"));
}

TEST_CASE("A dwell is in milliseconds, seconds or minutes, up to 24 hours") {
    const auto with = [](const std::string& dwell) { return "/npc route 1 1 dwell " + dwell; };
    CHECK(stage_after(with("3s")) == stage_after(with("3000")));
    CHECK(stage_after(with("1.5s")) == stage_after(with("1500")));
    CHECK(stage_after(with("2m")) == stage_after(with("120000")));
    CHECK(stage_after(with("2m")) != stage_after(with("120001")));
    CHECK(last_reply(with("86400000")) == ok());
    CHECK(last_reply(with("0")) == ok());
    for (const std::string bad :
         {"86400001", "1441m", "-1", "soon", "3x", "99999999999999999999"}) {
        CHECK(last_reply(with(bad)) == warning(bad));
    }
}

TEST_CASE("An emote that the host lacks is a bad word") {
    CHECK(last_reply("/npc route 1 1 emote moonwalk exit") == warning("moonwalk"));
    CHECK(stage_after("/npc route 1 1 emote moonwalk exit") == stage_after("/npc route 1 1"));
}

TEST_CASE("say takes one word, and the warning about a second suggests quotes") {
    CHECK(last_reply("/npc route 1 1 say hello there") == warning("there", "quotes"));
    CHECK(stage_after("/npc route 1 1 say hello there") == stage_after("/npc route 1 1 say hello"));
}

TEST_CASE("The mode is loop unless set, in either spelling") {
    const std::string route = "/npc route 1 1\n";
    CHECK(last_reply(route + "/npc route 1") == ok("loop"));
    const std::string mode = GENERATE("loop", "pingpong", "once");
    CHECK(last_reply(route + "/npc route 1 " + mode + "\n/npc route 1") == ok(mode));
    CHECK(stage_after(route + "/npc route 1 mode " + mode) ==
          stage_after(route + "/npc route 1 " + mode));
}

TEST_CASE("The listing has each route's mode, waypoints with all options, and NPCs") {
    const Events events = play(R"(
        /npc route 2 1 at 11 12 13 yaw 45 dwell 1234 emote sit say "All clear" exit
        /npc route 2 2 at 21 22 23 remove
        /npc route 2 pingpong
        /npc route 5 1 at 51 52 53
        /npc spawn id 777 route 2
        /npc spawn id 888
        /npc route
        /npc route 2 show
        /npc route 2)");
    const Reply all = events.reply("/npc route");
    const Reply one = events.reply("/npc route 2 show");
    CHECK(one == ok("pingpong", "11 12 13", "yaw 45", "234", "emote sit", "All clear", "exit",
                    "21 22 23", "remove", "777"));
    CHECK_THAT(one.text, !has("51 52 53"));
    CHECK(events.reply("/npc route 2").text == one.text);
    CHECK(all == ok(one.text, "51 52 53", "loop"));
    CHECK_THAT(all.text, !has("888") && !has("stalled"));
}

TEST_CASE("clear deletes the waypoints, resets the mode and stops the route's NPCs") {
    const std::string script = R"(
        /npc route 1 1 at 900 0 0
        /npc route 1 2 at 0 900 0
        /npc route 1 once
        /npc spawn at 0 0 0 route 1
        @wait 1000
        /npc route 1 clear
        @bodies
        /npc route 1 1 at 300 0 0
        /npc route 1 2 at 600 0 0
        @wait 5000
        @bodies)";
    const Events events = play(script);
    CHECK(events.body(1, 1).position == events.body(1, 0).position);
    CHECK(stage_after(script) == stage_after(R"(
        /npc route 1 1 at 300 0 0
        /npc route 1 2 at 600 0 0
        /npc spawn at 0 0 0)"));
}

TEST_CASE("Assigning a route of fewer than 2 waypoints stops the line with an error") {
    const std::string stage = R"(
        /npc route 1 1
        /npc route 1 2 at 300 0 0
        /npc route 2 1
        /npc spawn route 1
        )";
    const std::string line = "/npc edit 1 name Ann route " + GENERATE(std::string("2"), "3");
    CHECK(last_reply(stage + line + " speed run") == error("waypoint", "at least 2"));
    CHECK(stage_after(stage + line + " speed run") == stage_after(stage + "/npc edit 1 name Ann"));
}

} // namespace troupe::tests

// Recording what an admin types, acts and walks.
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"
#include "tests/support/stub.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <cmath>
#include <sstream>

namespace troupe::tests {
namespace {

const std::string two_actors = "/npc spawn key ann name Ann at 100 0 0\n/npc spawn key bob name "
                               "Bob at 100 900 0\n@at -900 0 0\n";

/// The lines of the script's steps, as a scene has them.
Texts steps_in(const std::string& scene, const std::string& script) {
    Texts steps;
    std::istringstream lines{scene};
    const std::string start = "script " + script + " add ";
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(start)) {
            steps.push_back(line.substr(start.size()));
        }
    }
    return steps;
}

std::string watching(std::int64_t milliseconds) {
    std::string lines;
    for (; milliseconds > 0; milliseconds -= 100) {
        lines += "@wait 100\n@bodies\n";
    }
    return lines;
}

/// The farthest that the playback ever is from all that was acted within a second of that time.
double worst_miss(const Events& acted, const Events& played) {
    double worst = 0;
    for (std::size_t index = 0; index < played.size(); ++index) {
        double least = HUGE_VAL;
        for (std::size_t other = std::max<std::size_t>(index, 10) - 10;
             other < std::min(index + 11, acted.size()); ++other) {
            least = std::min(least, distance(played.at(index).position, acted.at(other).position));
        }
        worst = std::max(worst, least);
    }
    return worst;
}

} // namespace

TEST_CASE("Typed actions become steps with the waits between, and with what was meant fixed") {
    const std::string script =
        two_actors + "/npc script a record\n@wait 4000\n@at 0 0 0 0\n/npc say this Hi\n@wait "
                     "1500\n/npc goto bob here\n/npc set x 1\n/npc list\n/npc say nobody Hi\n@wait "
                     "3000\n/npc unset x\n/npc follow ann me\n/npc script a end\n";
    CHECK(steps_in(stage_after(script), "a") ==
          Texts{"meanwhile say ann \"Hi\"", "wait 1.5s", "meanwhile goto bob at 0 0 0 yaw 0",
                "set x \"1\"", "wait 3s", "unset x", "follow ann @admin"});
    CHECK(steps_in(stage_after(script + "/npc undo"), "a").empty());
}

TEST_CASE("A performance is few steps: a corridor is one goto, and corners are no halts") {
    const std::string script =
        two_actors + "/npc possess ann\n/npc script a record\n@walk 700 0 0\n@wait 4000\n@walk 700 "
                     "600 0 300\n@wait 3000\n@at 700 600 0 180\n@wait 1000\nHere\n@crouch "
                     "on\n@wait 1000\n@crouch off\n@wait 1000\n/npc end\n";
    const Texts steps = steps_in(stage_after(script), "a");
    CAPTURE(steps);
    REQUIRE(steps.size() == 10);
    CHECK(steps[0] == "appear ann at 100 0 0 yaw 0");
    CHECK(steps[1] == "pass ann at 700 0 0 in 4s");
    CHECK(steps[2] == "goto ann at 700 600 0 yaw 90 in 2s");
    CHECK(steps[4] == "turn ann 180");
    CHECK(steps[6] == "meanwhile say ann \"Here\"");
    CHECK(steps[7] == "emote ann crouch");
    const Events played =
        play(script + "/npc possess off\n/npc play a\n" + watching(5500)).of("body").of_npc(1);
    for (std::size_t index = 1; index < played.size(); ++index) {
        CHECK(distance(played.at(index).position, played.at(index - 1).position) > 10);
    }
}

TEST_CASE("Only a jump that the path needs is kept, and a teleporter is an appear") {
    const auto first_words = [](const std::string& acting) {
        const std::string scene = stage_after(
            two_actors + "/npc possess ann\n/npc script a record\n@walk 250 0 0\n@wait 1000\n" +
            acting + "\n@wait 1000\n/npc end");
        Texts words;
        for (const std::string& step : steps_in(scene, "a")) {
            words.push_back(step.substr(0, step.find(' ')));
        }
        return words;
    };
    CHECK(first_words("@jump 325 0 0\n@wait 500\n@walk 475 0 0") == Texts{"appear", "goto"});
    CHECK(first_words("@jump 310 0 40\n@wait 500\n@walk 460 0 40") ==
          Texts{"appear", "pass", "jump", "goto"});
    CHECK(first_words("@at 2000 0 0\n@wait 50\n@walk 2150 0 0") ==
          Texts{"appear", "pass", "appear", "goto"});
}

TEST_CASE("A random performance is played back within 32 units and a second") {
    check_property(
        12,
        [] {
            std::string acting;
            std::int64_t time = 0;
            Point at{100, 0, 0};
            for (std::int64_t legs = any_number(1, 14); legs > 0; --legs) {
                const Point to{at.x + static_cast<double>(any_number(-300, 300)),
                               at.y + static_cast<double>(any_number(-300, 300)), 0};
                const std::int64_t speed = any_number(60, 320);
                const auto walked = static_cast<std::int64_t>(distance(std::exchange(at, to), to) /
                                                              static_cast<double>(speed) * 10) *
                                    100;
                const std::int64_t took =
                    walked + 100 + std::max<std::int64_t>(any_number(-20, 15), 0) * 100;
                acting += fmt::format("@walk {} {} 0 {}\n{}{}", to.x, to.y, speed, watching(took),
                                      any_of({"", "", "Hm\n", "/npc emote ann wave\n"}));
                time += took;
            }
            const Events events =
                play("/npc spawn key ann name Ann at 100 0 0\n@at 9000 0 0\n/npc possess ann\n/npc "
                     "script a record\n" +
                     acting + "/npc end\n/npc possess off\n/npc play a\n" + watching(time));
            const Events played = events.since("/npc play a").of("body");
            Events acted;
            for (std::size_t index = 0; index < played.size(); ++index) {
                acted.add(events.of("body").at(index));
            }
            RC_ASSERT(worst_miss(acted, played) <= 32);
            RC_ASSERT(worst_miss(played, acted) <= 32);
        },
        false);
}

TEST_CASE("Parts that are recorded one with the other keep their timing together") {
    std::string first = "/npc possess ann\n/npc script a record\n";
    for (int lap = 0; lap < 10; ++lap) {
        first += "@walk 400 0 0 170\n@wait 1850\n@walk 100 100 0 230\n@wait 1450\n";
    }
    const Events events = play(
        two_actors + first +
        "Ready?\n/npc end\n/npc possess bob\n/npc script b record with a\n@walk 100 400 0\n@wait "
        "33500\nYes\n/npc end\n/npc possess off\n@at 0 600 0\n/npc play b\n@wait 40000");

    const Events heard = events.since("/npc play b").of("speech");
    REQUIRE(heard.texts() == Texts{"Ready?", "Yes"});
    CHECK(static_cast<double>(heard.last().time - heard.first().time) == Approx(500).margin(200));
}

TEST_CASE("The next part is refused while the admin possesses the actor of the first") {
    CHECK(play(two_actors + "/npc possess ann\n/npc script a record\n/npc end\n/npc script b "
                            "record with a\n/npc cancel")
              .reply("/npc script b record with a") == error("next actor"));
}

TEST_CASE("An admin's own moves can be recorded for an NPC") {
    CHECK(steps_in(stage_after(two_actors +
                               "/npc script a record as bob\n@walk -600 0 0\n@wait 2000\n/npc end"),
                   "a") ==
          Texts{"appear bob at -900 0 0 yaw 0", "goto bob at -600 0 0 yaw 0 in 2s"});
}

TEST_CASE("A recording is kept when its admin leaves or its time is up") {
    const std::string start = two_actors + "@as Al admin\n/npc script a record\n/npc stop ann\n";
    CHECK(steps_in(stage_after(start + "@leave\n@wait 50"), "a") == Texts{"stop ann"});
    CHECK(steps_in(stage_after(start + "@wait 1800000\n/npc stop bob", {"--frame-ms", "1000"}),
                   "a") == Texts{"stop ann"});
    CHECK(steps_in(stage_after(start + "/npc cancel\n@leave\n@wait 50"), "a").empty());
    const Events events = play(start + "/npc route 1 record\n/npc script b end\n/npc cancel");
    CHECK(events.reply("/npc route 1 record") == error("still recording"));
    CHECK(events.reply("/npc script b end") == error("script a"));
}

TEST_CASE("More steps than fit go on in another script") {
    std::string script = "/npc script a record\n";
    for (int left = 1100; left > 0; --left) {
        script += "/npc add n 1\n";
    }
    CHECK(last_reply(script + "/npc end\n/npc play a\n@wait 500\n/npc get n") == ok("2200"));
}

TEST_CASE("A walk becomes the fewest waypoints, with its halts as dwells, and none is cut") {
    const std::string walk = "/npc route 1 record\n@wait 2000\n@walk 300 0 0\n@wait 2000\n@walk "
                             "600 0 0 300\n@wait 1000\n@walk 600 300 0\n@wait 5000\n@walk 0 300 "
                             "0\n@wait 4000\n@walk 0 0 0\n@wait 4000\n/npc route 1 end";
    CHECK_THAT(stage_after(walk),
               has("route 1 1 at 0 0 0\nroute 1 2 at 600 0 0\nroute 1 3 at 600 300 0 "
                   "yaw 90 dwell 3000\nroute 1 4 at 0 300 0\nroute 1 loop"));
    const Texts flags{"--set", "max_waypoints=3"};
    CHECK(last_reply(walk, flags) == error("needs 4 waypoints", "max_waypoints", "waits"));
    CHECK(stage_after(walk, flags) == stage_after("", flags));
}

} // namespace troupe::tests

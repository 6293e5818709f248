// Manners of speech, being an NPC, and listening in.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// Ann is beside Wuher, Bob is out of earshot, and the admin is further off still.
const std::string cantina = R"(
    /npc spawn key bar name Wuher at 0 100 0
    @as Ann
    @as Bob
    @at 2000 0 0
    @as admin
    @at 9000 0 0
    )";

Texts hearers_of(const Events& events) {
    Texts hearers;
    for (const Event& speech : events.of("speech")) {
        hearers.push_back(speech.to);
    }
    std::ranges::sort(hearers);
    return hearers;
}

} // namespace

TEST_CASE("Each manner has its hearers, and its text stays text") {
    const auto [words, manner, hearers] = GENERATE(
        table<std::string, std::string, Texts>({{"say bar", "say", {"Ann"}},
                                                {"me bar", "me", {"Ann"}},
                                                {"shout bar", "shout", {"Ann", "Bob"}},
                                                {"whisper bar bob", "whisper", {"Bob"}},
                                                {"narrate", "narrate", {"Ann", "Bob", "admin"}}}));
    const std::string text = R"(100%s "so"; quit ^1red {0} {player})";
    const Events events = play(cantina + "/npc " + words + " " + text);
    CHECK(events.reply("/npc " + words + " " + text) == ok());
    CHECK(hearers_of(events) == hearers);
    CHECK(events.of("speech").first().manner == manner);
    CHECK(events.of("speech").first().text == text);
}

TEST_CASE("The reply says if nobody heard") {
    CHECK(last_reply(cantina + "/npc edit bar at 5000 0 0\n/npc say bar Hello") == ok("Nobody"));
    CHECK_FALSE(last_reply(cantina + "/npc say bar Hello") == ok("Nobody"));
    CHECK(last_reply(cantina + "/npc whisper bar Zed Hello") == error("Zed"));
}

TEST_CASE("With as, an NPC speaks the admin's chat, and the admin hears it") {
    const Events events =
        play(cantina + "/npc as bar\nWhat'll it be?\n * wipes a glass* \n*a* and *b*\n"
                       "/login secret\n^1 \\npc list\n/npc get\n/npc as off\nMyself");
    const Events heard = events.of("speech").to("Ann");
    CHECK(heard.texts() == Texts{"What'll it be?", "wipes a glass", "*a* and *b*"});
    CHECK(heard.at(1).manner == "me");
    CHECK(events.of("speech").to("admin").texts() == heard.texts());
    CHECK(events.of("chat").texts() == Texts{"Myself"});
    CHECK(events.reply("/login secret") == error("Nobody heard"));
    CHECK(events.reply("/npc get") == ok("No variable"));
}

TEST_CASE("A line that was meant for an NPC who is gone is not said by the admin") {
    const std::string loss = GENERATE("/npc remove bar\n/npc spawn name Other", "@map other");
    const Events events = play(cantina + "/npc as bar\n" + loss + "\nFirst\nSecond");
    CHECK(events.reply("First") == error("no longer speak"));
    CHECK(events.of("chat").texts() == Texts{"Second"});
    CHECK(events.of("speech").empty());
}

TEST_CASE("as needs an NPC that can speak") {
    CHECK(last_reply("/npc spawn\n/npc as 1") == error("no name"));
    CHECK(last_reply(cantina + "/npc as bar\n/npc vanish bar\nHello") == error("vanished"));
}

TEST_CASE("listen brings what players and NPCs say near an NPC, but no whisper") {
    const std::string verb = GENERATE("listen", "as");
    const Events events = play(cantina + "/npc spawn key cat name Cat at 300 0 0\n/npc " + verb +
                               " bar\n/npc say cat Meow\n/npc whisper cat ann Psst\n"
                               "@as Ann\nA drink, 100%s\n/login secret\n@as Bob\nFar away\n"
                               "@as admin\n/npc " +
                               verb + " off\n@as Ann\nAgain");
    CHECK(events.of("speech").to("admin").texts() == Texts{"Meow"});
    CHECK(events.since("@as Ann", 1).to("admin").reply() == ok("Ann says: A drink, 100%s"));
    CHECK(events.since("@as Ann", 1).to("admin").size() == 2);
    CHECK(events.of("chat").size() == 4);
}

TEST_CASE("NPCs take no notice of an admin who is backstage") {
    const std::string stage =
        "/npc spawn at 100 0 0 yaw 90 greet 200\n/npc route 1 1 at 0 90 0 "
        "await player\n/npc route 1 2 at 0 900 0\n/npc spawn at 0 90 0 route 1\n";
    const Events events = play("/npc backstage on\n" + stage +
                               "@wait 3000\n@bodies\n/npc backstage off\n@wait 2000\n@bodies");
    CHECK(events.body(1, 0).yaw == 90);
    CHECK(events.body(2, 0).position == Point{0, 90, 0});
    CHECK(events.body(1, 1).yaw == 180);
    CHECK(events.body(2, 1).position.y > 200);
}

} // namespace troupe::tests

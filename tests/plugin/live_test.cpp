// What a live event asks of a host, and what becomes of it on one that cannot.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"

#include <cstdio>

namespace troupe::tests {
namespace {

void as_of_first_release(troupe_host& table) {
    table.size = offsetof(troupe_host, sight);
}

bool say_in_public(FakeHost& host, const FakePlayer& player, const char* line) {
    const troupe_player from = player.observed();
    return host.plugin().public_chat(host.instance(), &from, line);
}

} // namespace

TEST_CASE("A host of 1.0.0 gets every manner as plain speech, and refuses the rest in a sentence") {
    FakeHost host(as_of_first_release);
    host.direct({"spawn name Ann", "me 1 bows", "shout 1 Hi", "whisper 1 me Psst", "narrate Dusk"});
    CHECK(host.events.of("speech").texts() == Texts{"bows", "Hi", "Psst", "Dusk"});
    CHECK(host.events.of("speech").last().name == "Narrator");
    CHECK(host.type("/npc sound bell") == error("This game cannot"));
    CHECK(host.type("/npc fire gate") == error("This game cannot"));
    CHECK(host.type("/npc goto 1 there") == error("cannot"));
}

TEST_CASE("A host says why it refuses a sound or a target, and then gets no order") {
    FakeHost host([](troupe_host& table) {
        table.can_play_sound = table.can_fire = [](void*, const char* name, char* text,
                                                   std::size_t size) -> std::uint32_t {
            static_cast<void>(std::snprintf(text, size, "There is no %s", name));
            return TROUPE_NO;
        };
        table.play_sound = [](void*, const char*, const troupe_vector*) { FAIL_CHECK("played"); };
        table.fire = [](void*, const char*) { FAIL_CHECK("fired"); };
    });
    CHECK(host.type("/npc sound %s") == error("There is no %s"));
    CHECK(host.type("/npc fire gate") == error("There is no gate"));
}

TEST_CASE("A speaker shows that it talks for as long as its line takes to read") {
    static Numbers times;
    times.clear();
    FakeHost host([](troupe_host& table) {
        table.show_talking = [](void*, troupe_body_id, std::uint32_t milliseconds) {
            times.push_back(static_cast<int>(milliseconds));
        };
    });
    std::string accents;
    while (accents.size() < 100) {
        accents += "é";
    }
    host.direct({"spawn name Ann", "say 1 Hi", "me 1 bows", "shout 1 " + accents});
    CHECK(times == Numbers{2000, 3000});
}

TEST_CASE("Only chat that the host marks as public is spoken or overheard") {
    FakeHost host;
    const FakePlayer& player = host.join("Bob");
    host.direct({"spawn name Ann", "as 1"});
    host.frame();
    CHECK(host.type("A tell").kind == "none");
    CHECK(host.type("Team chat", player).kind == "none");
    CHECK(host.events.of("chat").size() == 2);
    CHECK(host.events.of("speech").empty());

    CHECK(say_in_public(host, host.admin(), "Hello"));
    CHECK(host.events.of("speech").size() == 2);
    CHECK(host.record([&] { CHECK_FALSE(say_in_public(host, player, "Hi")); }).reply() ==
          ok("Bob says: Hi"));
}

TEST_CASE("An admin who has lost the rank no longer speaks as an NPC, or listens in") {
    FakeHost host;
    const FakePlayer& player = host.join("Bob");
    host.direct({"spawn name Ann", "as 1", "listen 1"});
    host.admin().permissions = 0;
    host.frame();
    CHECK(host.record([&] { say_in_public(host, player, "Hi"); }).empty());
    CHECK(say_in_public(host, host.admin(), "In character"));
    CHECK_FALSE(say_in_public(host, host.admin(), "Myself"));
    CHECK(host.events.of("speech").empty());
}

TEST_CASE("A host's command wins over one that is new since 1.0.0") {
    FakeHost host([](troupe_host& table) {
        static constexpr troupe_command command{
            sizeof command,
            "goto",
            "<player>",
            "Go to a player",
            "goto Bob",
            0,
            0,
            [](void*, const troupe_player*, const char* const*, std::size_t, char* reply,
               std::size_t size) -> std::uint32_t {
                static_cast<void>(std::snprintf(reply, size, "The host's own"));
                return TROUPE_REPLY_OK;
            }};
        table.commands = &command;
        table.command_count = 1;
    });
    host.direct({"spawn"});
    CHECK(host.type("/npc goto 1 me") == ok("The host's own"));
}

TEST_CASE("An NPC under orders is first in line for a body") {
    FakeHost host;
    host.body_limit = 1;
    host.direct(
        {"spawn at 10 0 0", "fallback 1 hold", "spawn at 900 0 0 routine on", "fallback 2 hold"});
    host.run(500);
    CHECK_NOTHROW(host.body(1));
    host.direct({"stop 2"});
    host.run(500);
    CHECK_NOTHROW(host.body(2));
    CHECK(host.body_count() == 1);
}

} // namespace troupe::tests

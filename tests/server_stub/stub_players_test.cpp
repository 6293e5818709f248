// What the stub passes between a player and the plugin: strikes, accounts and menus.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("@hurt is the current player's strike, and does no damage") {
    const Events events = play(R"(
        /npc spawn key guard name Jan
        /npc on hurt guard do say this Ow, {player}!
        @as Alice
        @hurt guard
        @wait 1000)");
    CHECK(events.of("speech").to("Alice").texts() == Texts{"Ow, Alice!"});
    CHECK(events.of("despawn").empty());
}

TEST_CASE("@account makes two names one player, until it is taken away") {
    const std::string strike = "@hurt guard\n@wait 3000\n";
    const Events events = play(R"(
        /npc spawn key guard name Jan
        /npc script count add add player:hits 1
        /npc script count add say guard {var:player:hits}
        /npc on hurt guard do play count
        @as Alice
        @account smith
        )" + strike + "@as Bob\n@account Smith\n" +
                               strike + "@account\n" + strike);
    CHECK(events.of("speech").to("admin").texts() == Texts{"1", "2", "1"});
}

TEST_CASE("A menu event tells each screenful, and the end") {
    std::string script = "/npc spawn key guard name Jan\n";
    for (const char label : std::string{"abcdefghi"}) {
        script += std::string{"/npc menu guard add "} + label + " say Yes\n";
    }
    const std::string output = Stub().run(script + "/talk\n/talk 0\n/talk 9").output;
    const std::string start = R"("event":"menu","to":"admin",)";
    CHECK_THAT(output, has(start + R"("name":"Jan","entries":["a","b","c","d","e","f","g","h"],)" +
                           R"("first":1,"more":true})"));
    CHECK_THAT(output, has(start + R"("name":"Jan","entries":["i"],"first":9,)"));
    CHECK_THAT(output, has(R"("entries":[],)"));
}

} // namespace troupe::tests

// A slow, silent or flooding player holds up nobody.
#include "server_stub/limits.hpp"
#include "tests/server_stub/listening_stub.hpp"
#include "tests/support/catch.hpp"

#include <sys/wait.h>

#include <list>
#include <map>

namespace troupe::tests {
namespace {

/// It is refused, after an `input` event of nearly 400 KB: JSON spends six bytes on each of these.
const std::string bulky_line(server_stub::longest_line + 1, '\x01');

/// Proves that commands are answered and that frames run.
void check_is_served(const ListeningStub& stub) {
    Guest admin(stub);
    const Events events =
        admin.type("/npc login " + stub.password + "\n" + walker + "@wait 100\n@bodies");
    CHECK(events.body(1).position.x > 14);
}

TEST_CASE("Silent, slow and waiting players hold up nobody") {
    ListeningStub stub;
    const Guest silent(stub);
    Guest slow(stub);
    Guest waiting(stub);
    slow.send("hel");
    waiting.send("@wait 600000\ntoo soon\n");
    waiting.read_through("@wait 600000");
    check_is_served(stub);
    CHECK(slow.type("lo").of("chat").texts() == Texts{"hello"});
}

TEST_CASE("Players take turns, so a line does not wait for the end of a flood") {
    ListeningStub stub;
    const Guest flooder(stub);
    Guest other(stub);
    // Pausing the stub makes sure that it has the whole flood before the other player's line.
    stub.process.signal(SIGSTOP);
    REQUIRE(waitpid(stub.process.id(), nullptr, WUNTRACED) == stub.process.id());
    flooder.send(repeated("@at 0 0 0\n", 300) + "last\n");
    other.send("mine\n");
    stub.process.signal(SIGCONT);
    CHECK(parse_events(other.read_through("\"last\"}\n")).of("chat").texts() ==
          Texts{"mine", "last"});
}

TEST_CASE("A player who floods and never reads is dropped") {
    ListeningStub stub;
    const Guest flooder(stub);
    const std::string flood = bulky_line + '\n';
    REQUIRE(flooder.offer(flood));
    check_is_served(stub);
    int rounds = 0;
    for (; rounds < 10'000 && flooder.offer(flood); ++rounds) {
        flooder.wait_for_room();
    }
    CHECK(rounds < 10'000);
    CHECK(Guest(stub).type("hello").of("chat").size() == 1);
    CHECK(stub.stop().status == 0);
}

TEST_CASE("Nobody waits for an unread standard output, and the loss is reported") {
    ListeningStub stub;
    Guest guest(stub);
    for (int line = 0; line < 20; ++line) {
        guest.send(bulky_line + '\n');
        guest.read_through("That line");
    }
    check_is_served(stub);
    const Outcome outcome = stub.stop();
    CHECK(parse_events(outcome.output).first().type == "listen");
    CHECK_THAT(outcome.errors, has("read too slowly"));
}

TEST_CASE("A flood of chat is capped for those who hear it") {
    ListeningStub stub;
    Guest flooder(stub);
    Guest other(stub);
    const Events own = flooder.type(repeated("spam\n", 300) + std::string(9000, 'x'));
    CHECK(own.of("reply").last().kind == "error");
    std::map<std::int64_t, std::size_t> lines_by_second;
    for (const Event& chat : other.type("").of("chat")) {
        CHECK(chat.text == "spam");
        CHECK(++lines_by_second[chat.time / 1000] <= server_stub::chat_lines_a_second);
    }
    CHECK_FALSE(lines_by_second.empty());
    CHECK(flooder.type("@wait 1000\nagain").of("chat").texts() == Texts{"again"});
}

TEST_CASE("An endless line gets one error when it ends") {
    ListeningStub stub;
    Guest guest(stub);
    guest.send(std::string(8'000'000, 'x'));
    check_is_served(stub);
    const Events events = guest.type("\nhello");
    CHECK(events.of("reply").size() == 1);
    CHECK(events.reply() == error("too long"));
    CHECK(events.of("chat").texts() == Texts{"hello"});
}

TEST_CASE("A connection past the limit is told why, and one that leaves makes room") {
    ListeningStub stub;
    std::list<Guest> guests;
    while (guests.size() < server_stub::most_connections) {
        REQUIRE(guests.emplace_back(stub).greeting.type == "welcome");
    }
    Guest late(stub);
    CHECK(late.greeting.type == "goodbye");
    CHECK_THAT(late.greeting.reason, has("128"));
    CHECK(late.read_to_end().empty());

    guests.front().send("@leave\n");
    guests.front().read_to_end();
    guests.back().type("@wait 1");
    CHECK(Guest(stub).greeting.type == "welcome");
}

} // namespace
} // namespace troupe::tests

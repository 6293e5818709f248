// Players over TCP: who may do what, and who sees what.
#include "tests/server_stub/listening_stub.hpp"
#include "tests/support/catch.hpp"

#include <sys/socket.h>

#include <iomanip>
#include <sstream>

namespace troupe::tests {
namespace {

TEST_CASE("--listen 0 picks a port on loopback and a password that the seed does not give") {
    ListeningStub stub;
    CHECK(stub.process.wait_for_output(R"("event":"listen")") ==
          R"("event":"listen","port":)" + std::to_string(stub.port) + R"(,"password":")" +
              stub.password + "\"}");
    CHECK(stub.password.size() == 16);
    CHECK(ListeningStub().password != stub.password);

    std::ostringstream listening_on_loopback;
    listening_on_loopback << "0100007F:" << std::hex << std::uppercase << std::setfill('0')
                          << std::setw(4) << stub.port << " 00000000:0000 0A";
    CHECK_THAT(run_program({"cat", "/proc/net/tcp"}).output, has(listening_on_loopback.str()));
}

TEST_CASE("A port that is taken is a bad flag") {
    const ListeningStub first;
    const Outcome second =
        run_program(stub_command(Stub(), {"--listen", std::to_string(first.port)}));
    CHECK(second.status == 2);
    CHECK_THAT(second.errors, has("in use"));
}

TEST_CASE("A remote player holds the permission from login to logout") {
    ListeningStub stub;
    Guest guest(stub);
    Guest other(stub);
    const std::string rank = GENERATE("", "director ");
    CHECK(guest.type("/npc spawn").reply() == error());
    CHECK(guest.type("/npc login").reply() == error("password"));
    CHECK(guest.type("/npc login " + rank + "wrong").reply() == error("password"));
    CHECK(guest.type("/npc spawn").reply() == error());
    CHECK(guest.type("/npc login " + rank + stub.password).reply() == ok());
    CHECK(guest.type("/npc spawn").reply() == ok());
    CHECK(other.type("/npc spawn").reply() == error());
    CHECK(guest.type("/npc logout").reply() == ok());
    CHECK(guest.type("/npc spawn").reply() == error());
    CHECK(stub.stop().status == 0);
    CHECK(stub.files.has_scene("recovery-stub"));
}

TEST_CASE("Over TCP @as is refused, and what affects others needs the permission") {
    ListeningStub stub;
    Guest admin(stub);
    Guest guest(stub);
    admin.type("/npc login " + stub.password + "\n/npc spawn");
    for (const char* line :
         {"@at 1 2 3", "@spectate 1 2 3", "@use 1", "@hurt 1", "@bodies", "@wait 1"}) {
        CAPTURE(line);
        CHECK(guest.type(line).of("reply").empty());
    }
    for (const char* line :
         {"@wall 0 0 1 1", "@unwall", "@push 1 0 0 0", "@kill 1", "@account bob", "@map two"}) {
        CAPTURE(line);
        CHECK(guest.type(line).reply() == error("permission"));
        CHECK(admin.type(line).reply().kind != "error");
    }
    CHECK(guest.type("@as admin").reply() == error("@as"));
    CHECK(admin.type("@as bob").reply() == error("@as"));
    CHECK(guest.type("@oops").reply() == error("@oops"));
    CHECK(guest.type("@wait 600001").reply() == error("600000"));

    stub.process.send("@as guest2 admin\n");
    CHECK_THAT(stub.process.wait_for_output("'guest2'"), has("connected over TCP"));
}

TEST_CASE("Players share chat and NPCs, and get only their own replies and speech") {
    ListeningStub stub;
    Guest near(stub);
    Guest far(stub);
    CHECK(near.greeting.to == "guest1");
    CHECK(far.greeting.to == "guest2");
    far.type("@at 9000 0 0");
    const Events own = near.type("/npc login " + stub.password +
                                 "\n/npc spawn name Guard\n/npc say 1 Halt\n@bodies\nhello");
    CHECK(own.of("speech").size() == 1);
    CHECK(own.of("speech").first().to == "guest1");
    CHECK(own.of("body").size() == 1);

    const Events others = far.type("");
    CHECK(others.types() == Texts{"spawn", "chat", "input"});
    CHECK(others.of("chat").first().from == "guest1");
    CHECK(parse_events(stub.stop().output).of("speech").size() == 2);
}

TEST_CASE("The password, even mistyped, reaches no player, no event and no log") {
    ListeningStub stub;
    Guest guest(stub);
    Guest onlooker(stub);
    const std::string most_of_it = stub.password.substr(0, 12);
    for (const char* start : {"/npc login ", "npc login a ", "/npc logn a ", "!NPC LOGIN "}) {
        CHECK(guest.type(start + most_of_it).reply().kind != "none");
    }
    guest.type("npc login director " + stub.password + "\n/npc login " + stub.password);
    CHECK(guest.type("/npc spawn name Guard").reply() == ok());
    for (const char* start : {"", "it is ", "/npc ", "/npc logn a ", "/npc say 1 ", "@map "}) {
        CHECK(guest.type(start + stub.password).reply() == error("password"));
    }
    CHECK(onlooker.type("").types() == Texts{"spawn", "input"});

    const Outcome outcome = stub.stop();
    for (const std::string& stream : {outcome.output, outcome.errors}) {
        const auto announcement = stream.find(most_of_it);
        CHECK_THAT(stream.substr(announcement + 1), !has(most_of_it));
    }
}

TEST_CASE("Without --json a remote player gets plain sentences that the console does not") {
    ListeningStub stub(false);
    Channel guest(connect_to(stub.port));
    CHECK_THAT(guest.read_through("\n"), has("You are guest1"));
    guest.send("/npc login " + stub.password + "\r\nhel\x1blo\r\n@leave\r\n");
    CHECK(guest.read_to_end() == "+++ You are logged in and may direct NPCs.\n<guest1> hel�lo\n");
    CHECK_THAT(stub.stop().output, has("<guest1> ") && !has("logged in"));
}

TEST_CASE("A player who has sent all gets every answer, and then has left") {
    ListeningStub stub;
    Guest guest(stub);
    guest.send("/npc login " + stub.password + "\n/npc spawn name Guard\n@wait 100\n@bodies");
    shutdown(guest.file(), SHUT_WR);
    CHECK(parse_events(guest.read_to_end()).last().type == "body");

    Guest(stub).type("/npc login " + stub.password + "\n/npc say 1 Halt");
    const Events speech = parse_events(stub.stop().output).of("speech");
    CHECK(speech.to("guest1").empty());
    CHECK(speech.to("guest2").size() == 1);
}

TEST_CASE("The stub goes on serving after its standard input ends") {
    const Stub files;
    Process process(in_shell(R"(exec "$@" </dev/null)", stub_command(files, {"--listen", "0"})));
    const int port = std::stoi(process.wait_for_output(".1:").substr(3));
    Channel guest(connect_to(static_cast<std::uint16_t>(port)));
    guest.send("@wait 100\nhello\n");
    CHECK_THAT(guest.read_through("hello"), has("<guest1>"));
}

} // namespace
} // namespace troupe::tests

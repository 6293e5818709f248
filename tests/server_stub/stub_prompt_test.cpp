// The prompt, through a pseudo-terminal.
#include "tests/server_stub/channel.hpp"
#include "tests/server_stub/command.hpp"
#include "tests/support/catch.hpp"

#include <termios.h>

#include <csignal>
#include <cstdlib>

namespace troupe::tests {
namespace {

const std::string up_arrow = "\x1b[A";
const std::string control_c = "\x03";
const std::string control_d = "\x04";
const std::string erase_from_start_of_row = "\r\x1b[J";

/// The stub with a terminal as its own.
struct Terminal : Channel {
    explicit Terminal(const Texts& flags = {}, const std::string& variable = "NO_COLOR=")
        : Channel(open_terminal()),
          // The terminal becomes the controlling one when the leader of a new session opens it.
          // Descriptor 3 keeps the test's pipe open, so that `finish` waits with a deadline.
          process(joined(
              {"env", "TERM=xterm", "LC_ALL=C", variable, "SCREEN=" + std::string(ptsname(file())),
               "setsid"},
              in_shell(R"(exec "$@" 3>&1 <>"$SCREEN" >&0 2>&0)", stub_command(stub, flags)))) {}

    std::string read_to_prompt() { return read_through("\nadmin> "); }

    /// Types a line at a waiting prompt, and returns all that shows until the next.
    std::string enter(const std::string& keys) {
        send(keys + "\r");
        return read_to_prompt();
    }

    [[nodiscard]] bool is_restored() const {
        termios settings{};
        return tcgetattr(file(), &settings) == 0 &&
               (settings.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON);
    }

    Stub stub;
    Process process;
};

TEST_CASE("The prompt answers in colour, forgives a bad @ line and logs to a file") {
    Terminal terminal;
    CHECK_THAT(terminal.read_to_prompt(), has("/npc help"));
    CHECK_THAT(terminal.enter("/npc spawn"), has("\x1b[38;5;208m+++\x1b[39m ") && !has("[info]"));
    CHECK_THAT(terminal.enter("@oops"), has("'@oops' is not an @ line"));
    CHECK_THAT(terminal.enter("@bodies"), has("NPC 1 is at 64 0 0"));
    CHECK_THAT(terminal.enter("Zoë"), has("<admin> Zoë"));
    CHECK_THAT(terminal.stub.data().read("troupe.log"), has("spawn"));
    terminal.send("@as bob\r");
    CHECK_THAT(terminal.read_through("bob> "), has("\n"));
}

TEST_CASE("NO_COLOR turns colours off") {
    Terminal terminal({}, "NO_COLOR=1");
    terminal.read_to_prompt();
    CHECK_THAT(terminal.enter("/npc spawn"), has("+++ ") && !has("\x1b[3"));
}

TEST_CASE("The history recalls lines, but none with the password") {
    Terminal terminal({"--listen", "0"});
    terminal.read_through("password: ");
    const std::string password = terminal.read_through("\r").substr(0, 16);
    terminal.read_to_prompt();
    terminal.enter("hello");
    terminal.enter("/npc login " + password);
    terminal.enter("it is " + password);
    CHECK_THAT(terminal.enter(up_arrow + " again"), has("<admin> hello again"));
    CHECK_THAT(terminal.stub.data().read("troupe.log"), !has(password));
}

TEST_CASE("What happens while a line is being typed appears above it") {
    const auto [typed, rows_up] = GENERATE(table<std::string, std::string>(
        {{"half", ""}, {std::string(200, 'x') + "half", "\x1b[2A"}}));
    Terminal terminal({"--listen", "0"});
    terminal.read_through("127.0.0.1:");
    const auto port = static_cast<std::uint16_t>(std::stoi(terminal.read_through(",")));
    terminal.read_to_prompt();
    terminal.send(typed);
    terminal.read_through("half");

    const Channel guest(connect_to(port));
    guest.send("hello\n");
    CHECK(terminal.read_to_prompt() ==
          rows_up + erase_from_start_of_row + "<guest1> hello\r\nadmin> ");
    terminal.read_through("half");
    CHECK_THAT(terminal.enter(" done"), has("<admin> " + typed + " done"));
}

TEST_CASE("NPCs move and are reported while the prompt waits") {
    Terminal terminal;
    terminal.read_to_prompt();
    terminal.enter("/npc route 1 1 at 100 0 0");
    terminal.enter("/npc route 1 2 at 9000 0 0");
    terminal.enter("/npc spawn route 1");
    CHECK_THAT(terminal.read_to_prompt(), has("NPC 1 arrives at waypoint 1"));
}

TEST_CASE(
    "Leaving the prompt keeps unsaved work, drops a half-typed line and restores the terminal") {
    Terminal terminal;
    terminal.read_to_prompt();
    terminal.enter("/npc spawn");
    CHECK_FALSE(terminal.is_restored());
    const auto type_half_a_line = [&] {
        terminal.send("/npc remove all");
        terminal.read_through("all");
    };
    SECTION("Ctrl-D") {
        terminal.send(control_d);
    }
    SECTION("Ctrl-C") {
        type_half_a_line();
        terminal.send(control_c);
    }
    SECTION("SIGTERM") {
        type_half_a_line();
        terminal.process.signal(SIGTERM);
    }
    CHECK(terminal.process.finish().status == 0);
    CHECK(terminal.is_restored());
    CHECK_THAT(terminal.stub.read_scene("recovery-stub"), has("spawn"));
}

TEST_CASE("Line editing comes back when the stub is resumed") {
    Terminal terminal;
    termios shell_modes{};
    terminal.read_to_prompt();
    REQUIRE(tcgetattr(terminal.file(), &shell_modes) == 0);
    shell_modes.c_lflag |= ICANON;
    REQUIRE(tcsetattr(terminal.file(), TCSANOW, &shell_modes) == 0);
    terminal.process.signal(SIGCONT);
    terminal.send("no newline");
    CHECK(terminal.read_through("newline") == "no newline");
}

TEST_CASE("Closing the terminal keeps unsaved work") {
    Terminal terminal;
    terminal.read_to_prompt();
    terminal.enter("/npc spawn");
    terminal.hang_up();
    CHECK(terminal.process.finish().status == 0);
    CHECK(terminal.stub.has_scene("recovery-stub"));
}

TEST_CASE("On a terminal --play ends at the prompt") {
    Terminal terminal({"--play", "100"});
    terminal.read_to_prompt();
    CHECK_THAT(terminal.enter("/npc spawn"), has("NPC 1 appears") && !has("[0.00s]"));
}

TEST_CASE("With --json a terminal gets events and no prompt") {
    Terminal terminal({"--json"});
    terminal.send("hello\r");
    const std::string screen = terminal.read_through(R"("event":"chat")");
    CHECK_THAT(screen, !has("admin> ") && !has("/npc help"));
}

} // namespace
} // namespace troupe::tests

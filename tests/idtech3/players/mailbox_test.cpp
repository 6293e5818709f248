#include "plugin/idtech3/players/mailbox.hpp"

#include "tests/support/catch.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace troupe::idtech3 {
namespace {

using tests::has;

constexpr int frame = 50;
/// The engine drops a client that is 64 commands behind. Half of that must stay the game's.
constexpr std::size_t most_behind = 32;
constexpr std::size_t longest_command = 1022;

/// One client's end of a mailbox.
struct Connection {
    Mailbox mailbox;
    int now = 0;
    std::vector<std::string> received;
    std::size_t behind = 0;

    void run_frames(int count, bool confirming) {
        for (; count > 0; --count) {
            now += frame;
            if (confirming) {
                mailbox.confirm(now);
                behind = 0;
            }
            while (auto command = mailbox.take(now)) {
                received.push_back(std::move(*command));
                ++behind;
            }
        }
    }

    /// Posts numbered lines, and returns them as a client prints them.
    std::string post_listing(int lines) {
        std::string listing;
        for (int number = 0; number < lines; ++number) {
            const std::string line = std::to_string(number) + std::string(100, '-');
            mailbox.post_reply(line);
            listing += line + '\n';
        }
        return listing;
    }

    [[nodiscard]] std::string printed() const {
        constexpr std::string_view start = "print \"";
        std::string text;
        for (const std::string& command : received) {
            if (command.starts_with(start)) {
                text += command.substr(start.size(), command.size() - start.size() - 1);
            }
        }
        return text;
    }
};

} // namespace

TEST_CASE("A short reply is sent in the next frame, as one command") {
    Connection client;
    client.mailbox.post_reply("one");
    client.mailbox.post_reply("two");
    client.run_frames(1, true);
    CHECK(client.received == std::vector<std::string>{"print \"one\ntwo\n\""});
}

TEST_CASE("A long listing arrives whole and in order, though the client pauses") {
    Connection client;
    const std::string listing = client.post_listing(500);
    client.run_frames(1200, false);
    CHECK(client.behind > 0);
    CHECK(client.behind <= most_behind);
    client.run_frames(400, true);
    CHECK(client.printed() == listing);
}

TEST_CASE("No command is longer than the engine takes") {
    Connection client;
    for (std::size_t length = 800; length < 1100; length += 7) {
        client.mailbox.post_reply(std::string(length, 'x'));
    }
    client.mailbox.post_reply(std::string(5000, 'y'));
    client.run_frames(1000, true);
    CHECK(std::ranges::count(client.printed(), 'y') == 5000);
    CHECK(std::ranges::max(client.received, {}, &std::string::size).size() <= longest_command);
}

TEST_CASE("A client that stops confirming is never sent more than it can take") {
    std::mt19937 random{1};
    Connection client;
    for (int turn = 0; turn < 300; ++turn) {
        const bool confirming = random() % 2 == 0;
        for (auto frames = random() % 100; frames > 0; --frames) {
            client.post_listing(static_cast<int>(random() % 6));
            for (auto lines = random() % 3; lines > 0; --lines) {
                client.mailbox.post_speech("chat \"hello\"");
            }
            // A body joins, as it does whenever nobody asks for a pause.
            if (random() % 4 == 0 && !client.mailbox.asks_for_pause(client.now)) {
                client.mailbox.charge(2, client.now);
                client.behind += 2;
            }
            client.run_frames(1, confirming);
            REQUIRE(client.behind <= most_behind);
        }
    }
    CHECK(client.received.size() > 1000);
}

TEST_CASE("A listing without end is cut with a note, and the next reply is not") {
    Connection client;
    client.post_listing(20'000);
    client.run_frames(1000, true);
    CHECK(client.printed().ends_with("The server console can show it.\n"));
    client.mailbox.post_reply("next");
    client.run_frames(1, true);
    CHECK(client.received.back() == "print \"next\n\"");
}

TEST_CASE("Speech does not wait for a listing, nor a reply for endless speech") {
    Connection client;
    client.post_listing(500);
    client.mailbox.post_speech("chat \"Halt\"");
    client.run_frames(1, true);
    CHECK(std::ranges::count(client.received, "chat \"Halt\"") == 1);

    Connection crowded;
    for (int count = 0; count < 100; ++count) {
        crowded.mailbox.post_speech("chat \"Halt\"");
    }
    crowded.run_frames(1, false);
    crowded.mailbox.post_reply("Saved");
    crowded.run_frames(1, false);
    CHECK_THAT(crowded.printed(), has("Saved"));
}

TEST_CASE("Of too much speech, the newest is kept") {
    Connection client;
    for (int number = 1; number <= 1000; ++number) {
        client.mailbox.post_speech(std::to_string(number));
    }
    client.run_frames(200, true);
    REQUIRE(client.received.size() == 100);
    CHECK(client.received.back() == "1000");
}

TEST_CASE("A client that is behind holds up the bodies") {
    Mailbox mailbox;
    mailbox.charge(2, 1000);
    CHECK_FALSE(mailbox.asks_for_pause(1000));
    mailbox.charge(30, 1000);
    mailbox.confirm(1000);
    REQUIRE(mailbox.asks_for_pause(1050));

    SECTION("until it has seen a later frame") {
        mailbox.confirm(1050);
        CHECK_FALSE(mailbox.asks_for_pause(1100));
    }
    SECTION("but not for ever") {
        CHECK_FALSE(mailbox.asks_for_pause(600'000));
    }
}

TEST_CASE("The middle of the screen is drawn again before it fades") {
    using Commands = std::vector<std::string>;
    const std::string menu = R"(cp "Menu")";
    const std::string nothing = R"(cp "")";
    Connection client;
    client.mailbox.keep_in_centre("Menu");
    client.run_frames(200, true);
    REQUIRE(std::exchange(client.received, {}) == Commands(5, menu));

    SECTION("until it is cleared") {
        client.mailbox.keep_in_centre("");
        client.run_frames(200, true);
        CHECK(client.received == Commands{nothing});
    }
    SECTION("until the map ends") {
        client.mailbox.begin_map();
        client.run_frames(200, true);
        CHECK(client.received == Commands{nothing});
    }
    SECTION("also under a flood of speech") {
        for (int turn = 0; turn < 200; ++turn) {
            for (int line = 0; line < 30; ++line) {
                client.mailbox.post_speech("chat");
            }
            client.run_frames(1, true);
        }
        CHECK(std::ranges::count(client.received, menu) == 5);
    }
    SECTION("but not for a client that confirms nothing") {
        client.run_frames(10'000, false);
        CHECK(client.behind <= most_behind);
    }
}

TEST_CASE("A listing goes on in the next map, whose clock starts again") {
    Connection client{.now = 1'000'000};
    const std::string listing = client.post_listing(100);
    client.run_frames(100, false);
    client.mailbox.begin_map();
    client.now = 0;
    client.run_frames(100, true);
    CHECK(client.printed() == listing);
}

} // namespace troupe::idtech3

#include "plugin/idtech3/bodies/emote_state.hpp"

#include "tests/support/catch.hpp"

namespace troupe::idtech3 {
namespace {

constexpr int step_time = 50;

constexpr Emote salute{"salute", false, 32, false};
constexpr Emote bow{"bow", false, 0, true};
constexpr Emote kneel{"kneel", true, 0, true};
constexpr Emote guard{"guard", true, 256, false};
constexpr Emote craft{"craft", true, 512, false, 2000};

struct Performance {
    std::vector<int> presses;
    int crouched_milliseconds = 0;
};

Performance watch(EmoteState& emotes, int milliseconds) {
    Performance seen;
    for (int time = 0; time < milliseconds; time += step_time) {
        const EmoteState::Pose pose = emotes.step(step_time);
        if (pose.button != 0) {
            seen.presses.push_back(pose.button);
        }
        seen.crouched_milliseconds += pose.crouching ? step_time : 0;
    }
    return seen;
}

} // namespace

TEST_CASE("An emote presses its button once, in the next frame") {
    const Emote emote = GENERATE(salute, guard);
    EmoteState emotes;
    CHECK(watch(emotes, 1000).presses.empty());
    emotes.play(emote, emote.held);
    CHECK(emotes.step(step_time).button == emote.button);
    const Performance rest = watch(emotes, 10'000);
    CHECK(rest.presses.empty());
    CHECK(rest.crouched_milliseconds == 0);
}

TEST_CASE("A bow is a crouch of about a second") {
    EmoteState emotes;
    emotes.play(bow, false);
    CHECK(watch(emotes, 10'000).crouched_milliseconds == 900);
}

TEST_CASE("A held crouch lasts through other emotes") {
    EmoteState emotes;
    emotes.play(kneel, true);
    emotes.play(salute, false);
    const Performance seen = watch(emotes, 10'000);
    CHECK(seen.crouched_milliseconds == 10'000);
    CHECK(seen.presses == std::vector{salute.button});

    SECTION("until it is ended") {
        emotes.end_held();
    }
    SECTION("until another emote is held") {
        emotes.play(guard, true);
    }
    CHECK(watch(emotes, 1000).crouched_milliseconds == 0);
}

TEST_CASE("Work is mimed again and again, until it is ended") {
    EmoteState emotes;
    emotes.play(craft, true);
    CHECK(watch(emotes, 5000).presses == std::vector(3, craft.button));
    emotes.play(salute, false);
    CHECK(watch(emotes, 3000).presses == std::vector{salute.button, craft.button});
    emotes.end_held();
    CHECK(watch(emotes, 10'000).presses.empty());
}

TEST_CASE("Each of the game's emotes can be seen") {
    REQUIRE_FALSE(spec().emotes.empty());
    for (const Emote& emote : spec().emotes) {
        CAPTURE(emote.name);
        EmoteState emotes;
        emotes.play(emote, emote.held);
        const EmoteState::Pose pose = emotes.step(step_time);
        CHECK((pose.button != 0 || pose.crouching));
    }
}

} // namespace troupe::idtech3

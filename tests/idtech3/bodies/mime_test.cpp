#include "plugin/idtech3/bodies/mime.hpp"

#include "tests/support/catch.hpp"

namespace troupe::idtech3 {
namespace {

constexpr int step_time = 50;

constexpr Gesture salute{"salute", false, 32, false};
constexpr Gesture bow{"bow", false, 0, true};
constexpr Gesture kneel{"kneel", true, 0, true};
constexpr Gesture guard{"guard", true, 256, false};
constexpr Gesture craft{"craft", true, 512, false, 2000};

struct Performance {
    std::vector<int> presses;
    int crouched_milliseconds = 0;
};

Performance watch(Mime& mime, int milliseconds) {
    Performance seen;
    for (int time = 0; time < milliseconds; time += step_time) {
        const Mime::Pose pose = mime.step(step_time);
        if (pose.button != 0) {
            seen.presses.push_back(pose.button);
        }
        seen.crouched_milliseconds += pose.crouching ? step_time : 0;
    }
    return seen;
}

} // namespace

TEST_CASE("a gesture presses its button once, in the next frame") {
    const Gesture gesture = GENERATE(salute, guard);
    Mime mime;
    CHECK(watch(mime, 1000).presses.empty());
    mime.play(gesture, gesture.held);
    CHECK(mime.step(step_time).button == gesture.button);
    const Performance rest = watch(mime, 10'000);
    CHECK(rest.presses.empty());
    CHECK(rest.crouched_milliseconds == 0);
}

TEST_CASE("a bow is a crouch of about a second") {
    Mime mime;
    mime.play(bow, false);
    CHECK(watch(mime, 10'000).crouched_milliseconds == 900);
}

TEST_CASE("a held crouch lasts through other gestures") {
    Mime mime;
    mime.play(kneel, true);
    mime.play(salute, false);
    const Performance seen = watch(mime, 10'000);
    CHECK(seen.crouched_milliseconds == 10'000);
    CHECK(seen.presses == std::vector{salute.button});

    SECTION("until it is ended") {
        mime.end_held();
    }
    SECTION("until another emote is held") {
        mime.play(guard, true);
    }
    CHECK(watch(mime, 1000).crouched_milliseconds == 0);
}

TEST_CASE("work is mimed again and again, until it is ended") {
    Mime mime;
    mime.play(craft, true);
    CHECK(watch(mime, 5000).presses == std::vector(3, craft.button));
    mime.play(salute, false);
    CHECK(watch(mime, 3000).presses == std::vector{salute.button, craft.button});
    mime.end_held();
    CHECK(watch(mime, 10'000).presses.empty());
}

TEST_CASE("each of the game's emotes can be seen") {
    REQUIRE_FALSE(dialect().gestures.empty());
    for (const Gesture& gesture : dialect().gestures) {
        CAPTURE(gesture.name);
        Mime mime;
        mime.play(gesture, gesture.held);
        const Mime::Pose pose = mime.step(step_time);
        CHECK((pose.button != 0 || pose.crouching));
    }
}

} // namespace troupe::idtech3

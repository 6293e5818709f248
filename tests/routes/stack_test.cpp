// Who directs an NPC.
#include "routes/stack.hpp"
#include "tests/support/catch.hpp"

namespace troupe::tests {

using routes::Greeting;
using routes::Pause;
using routes::RunningErrand;

TEST_CASE("A wait keeps its rest for as long as any layer holds the NPC") {
    routes::Stack stack;
    routes::Motion running = routes::Wait{Time{5000}};
    stack.add(Greeting{}, running, Time{2000});
    stack.add(Pause{}, running, Time{3000});
    stack.remove<Greeting>(running, Time{4000});
    CHECK(stack.is_held(routes::Level::top));
    CHECK(std::holds_alternative<routes::Still>(running));

    stack.remove<Pause>(running, Time{60'000});
    CHECK_FALSE(stack.is_held(routes::Level::top));
    CHECK(std::get<routes::Wait>(running).until == Time{63'000});
}

TEST_CASE("An errand that comes during a pause waits beneath it, and covers the own activity") {
    routes::Stack stack;
    routes::Motion running;
    stack.activity() = routes::Wander{};
    stack.add(Pause{}, running, Time{1000});
    stack.add(RunningErrand{}, running, Time{2000});
    stack.activity() = routes::Travel{};
    stack.motion(running, routes::Level::top) =
        routes::Wait{stack.time(Time{2000}, routes::Level::top) + Time{500}};
    CHECK(stack.is_held(routes::Level::top));
    CHECK(std::holds_alternative<routes::Still>(running));

    stack.remove<Pause>(running, Time{9000});
    CHECK(std::holds_alternative<routes::Travel>(stack.activity()));
    CHECK(std::get<routes::Wait>(running).until == Time{9500});

    stack.remove<RunningErrand>(running, Time{9100});
    CHECK(std::holds_alternative<routes::Wander>(stack.activity()));
}

TEST_CASE("A directive replaces one of its kind") {
    routes::Stack stack;
    routes::Motion running;
    stack.add(RunningErrand{{.place = "inn"}}, running, {});
    stack.add(RunningErrand{{.place = "mill"}}, running, {});
    CHECK(stack.find<RunningErrand>()->place == "mill");

    stack.remove<RunningErrand>(running, {});
    CHECK(stack.find<RunningErrand>() == nullptr);
}

} // namespace troupe::tests

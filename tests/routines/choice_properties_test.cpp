// The chosen rule, against a plain and slow evaluation that shares no code with the plugin.
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"
#include "tests/support/town.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <set>

namespace troupe::tests {
namespace {

constexpr int day_minutes = 24 * 60;
constexpr int week_minutes = 7 * day_minutes;

struct State {
    int minute = 8 * 60; ///< Since day 1 began.
    std::array<int, 2> variables{};
    std::string profile = "default";
};

struct Test {
    std::string text;
    std::function<bool(const State&)> holds;
};

int any_int(int least, int most) {
    return static_cast<int>(any_number(least, most));
}

Test any_comparison() {
    const auto subject = static_cast<std::size_t>(any_int(0, 2));
    const int literal = subject == 2 ? any_int(0, 23) : any_int(0, 2);
    const std::string sign = any_of({"==", "!=", "<", "<=", ">", ">="});
    return {fmt::format("{} {} {}", subject == 2 ? "time.hour" : fmt::format("v{}", subject), sign,
                        literal),
            [=](const State& state) {
                const int gap = subject == 2 ? state.minute % day_minutes - literal * 60
                                             : state.variables.at(subject) - literal;
                return gap == 0 ? sign != "!=" && sign.size() == 2
                                : sign == "!=" || sign[0] == (gap < 0 ? '<' : '>');
            }};
}

Test any_condition(int depth) {
    const int shape = depth == 0 ? 0 : any_int(0, 3);
    if (shape == 0) {
        return any_comparison();
    }
    const Test left = any_condition(depth - 1);
    if (shape == 1) {
        return {"not " + left.text, [=](const State& state) { return !left.holds(state); }};
    }
    const Test right = any_condition(depth - 1);
    return {fmt::format("({} {} {})", left.text, shape == 2 ? "and" : "or", right.text),
            [=](const State& state) {
                return shape == 2 ? left.holds(state) && right.holds(state)
                                  : left.holds(state) || right.holds(state);
            }};
}

/// It marks every hour of the week in turn, from each day on which the stretch may start.
Test any_times() {
    static const Texts weekdays{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    static const std::array<std::tuple<std::string, int, int>, 4> dayparts{
        {{"morning", 6, 12}, {"afternoon", 12, 18}, {"evening", 18, 22}, {"night", 22, 6}}};
    auto [text, from, to] = dayparts.at(static_cast<std::size_t>(any_int(0, 3)));
    text = "daypart " + text;
    if (any_int(0, 2) > 0) {
        from = any_int(0, 23);
        to = any_int(0, 23);
        text = fmt::format("time {:02}:00-{:02}:00", from, to);
    }
    const int first = any_int(0, 6);
    const int days = any_int(1, 7);
    std::set<int> hours;
    for (int start = first * 24; start < (first + days) * 24; start += 24) {
        int hour = from == to ? 0 : from;
        do {
            hours.insert((start + hour++) % (7 * 24));
        } while (hour % 24 != (from == to ? 0 : to));
    }
    return {
        fmt::format("{} days {}-{}", text, weekdays.begin()[first],
                    weekdays.begin()[(first + days - 1) % 7]),
        [hours](const State& state) { return hours.contains(state.minute % week_minutes / 60); }};
}

struct PlainRule {
    std::string place;
    std::string profile;
    int priority;
    bool enabled;
    Test times;
    Test condition;
};

PlainRule any_rule(const std::string& place) {
    const Test always{"", [](const State&) { return true; }};
    return {place,
            any_of({"default", "default", "other"}),
            any_int(-1, 1),
            any_int(0, 7) != 3,
            any_int(0, 3) == 1 ? always : any_times(),
            any_int(0, 1) == 0 ? always : any_condition(2)};
}

std::string plain_choice(const std::vector<PlainRule>& rules, const State& state) {
    for (int priority = 1; priority >= -1; --priority) {
        for (const PlainRule& rule : rules) {
            if (rule.priority == priority && rule.enabled && rule.profile == state.profile &&
                rule.times.holds(state) && rule.condition.holds(state)) {
                return rule.place;
            }
        }
    }
    return "";
}

} // namespace

TEST_CASE("The chosen rule is that of a plain evaluation, whatever the rules, the time and the "
          "variables") {
    Town town{{"profile maya add default", "profile maya add other", "time speed 60000"}};
    for (int place = 0; place < 6; ++place) {
        town.direct({fmt::format("place p{} at {} 0 0", place, place * 100)});
    }
    town.direct({"scene save start"});
    const auto direct = [&](const std::string& command) {
        RC_LOG() << command << '\n';
        RC_ASSERT(town.npc(command) == ok());
    };
    std::size_t won_by_a_rule = 0;
    check_property(40, [&] {
        direct("scene load start");
        std::vector<PlainRule> rules;
        for (int left = any_int(1, 6); left > 0; --left) {
            const PlainRule& rule = rules.emplace_back(any_rule(fmt::format("p{}", rules.size())));

            direct(
                fmt::format("rule maya add place {} profile {} priority {} enabled {} {} if \"{}\"",
                            rule.place, rule.profile, rule.priority, rule.enabled ? "on" : "off",
                            rule.times.text, rule.condition.text));
        }
        State state;
        for (int step = 0; step < 30; ++step) {
            const int minutes = any_int(0, 1) == 0 ? 60 - state.minute % 60 : any_int(1, 400);
            const int kind = any_int(0, 7);
            if (kind == 1) {
                const int variable = any_int(0, 1);
                direct(fmt::format("set v{} {}", variable,
                                   state.variables.begin()[variable] = any_int(0, 2)));
            } else if (kind == 2) {
                direct("routine maya " + (state.profile = any_of({"default", "default", "other"})));
            } else if (kind == 3) {
                state.minute = any_int(0, 13) * day_minutes + state.minute % day_minutes;
                direct(fmt::format("time day {}", state.minute / day_minutes + 1));
            } else {
                // At this speed a millisecond is a minute.
                town.frame(minutes);
                state.minute += minutes;
            }
            RC_LOG() << "minute " << state.minute << '\n';
            RC_ASSERT(town.get("maya.destination") == plain_choice(rules, state));
            won_by_a_rule += plain_choice(rules, state).empty() ? 0U : 1U;
        }
    });
    CHECK(won_by_a_rule > 200);
    CHECK_THAT(town.log(), !has("Internal error"));
}

} // namespace troupe::tests

// Painting cells of a week, and the rules that come of it.
#include "routines/choice.hpp"
#include "routines/grid/paint.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"
#include "tests/support/town.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <sstream>

namespace troupe::tests {
namespace {

using routines::Routine;
using routines::Rule;

/// The `rule` lines of the saved scene.
Texts rules_of(Town& town) {
    Texts lines;
    std::istringstream scene{saved(town)};
    for (std::string line; std::getline(scene, line);) {
        if (line.starts_with("rule 1 add ")) {
            lines.push_back(line.substr(line.find("id ")));
        }
    }
    return lines;
}

const Texts dayparts{"morning", "afternoon", "evening", "night"};

Rule any_content() {
    Rule rule{.profile = any_of({"default", "default", "default", "other"})};
    rule.destination.place = any_of({"bakery", "park", "inn", ""});
    rule.absent = rule.destination.place.empty();
    return rule;
}

routines::Times any_block() {
    routines::Times times;
    if (any_number(0, 3) > 0) {
        times.days = static_cast<routines::Weekdays>(any_number(0, 1) == 0 ? 1 << any_number(0, 6)
                                                                           : any_number(1, 127));
    }
    const std::int64_t chosen = any_number(0, 15);
    for (std::size_t index = 0; index < dayparts.size(); ++index) {
        if ((chosen >> index & 1) != 0) {
            times.dayparts.push_back(dayparts[index]);
        }
    }
    return times;
}

Rule any_rule(std::size_t number) {
    Rule rule = any_content();
    rule.id = fmt::format("own{}", number);
    rule.times = any_block();
    rule.priority = static_cast<std::int32_t>(any_number(-1, 1));
    const std::int64_t kind = any_number(0, 7);
    if (kind == 1) {
        rule.times.hours = {any_number(0, 11) * 2 * routines::one_hour,
                            any_number(0, 11) * 2 * routines::one_hour};
    } else if (kind == 2 || kind == 3) {
        rule.condition = std::get<routines::Condition>(
            routines::Condition::parse(kind == 2 ? "rain == 1" : "rain != 1"));
    }
    if (kind == 5) {
        rule.times.dayparts.clear();
    }
    rule.enabled = kind != 4;
    return rule;
}

bool is_half_a_night(const routines::Times& times) {
    using routines::Hours, routines::one_hour;
    return times.dayparts == Texts{"night"} &&
           (times.hours == Hours{22 * one_hour, 24 * one_hour} ||
            times.hours == Hours{0 * one_hour, 6 * one_hour});
}

bool is_advanced(const Rule& rule) {
    return !rule.enabled || (rule.times.hours && !is_half_a_night(rule.times)) ||
           !rule.condition.empty();
}

bool cuts_nights(const Rule& rule) {
    return !is_advanced(rule) && (rule.times.hours || (rule.times.dayparts.empty() &&
                                                       rule.times.days != routines::every_day));
}

std::vector<Rule> untouchable(const Routine& routine, const std::string& painted_profile) {
    std::vector<Rule> rules;
    std::ranges::copy_if(routine.rules, std::back_inserter(rules), [&](const Rule& rule) {
        return is_advanced(rule) || rule.profile != painted_profile;
    });
    return rules;
}

/// One NPC, without a stage.
struct Bench {
    Bench() { cast.exchange(npc, routes::Npc{}); }

    routines::Facts facts(int hour) const {
        return {town, story, cast, whereabouts, hour * routines::one_hour};
    }

    /// The place, or the advanced rule that wins.
    [[nodiscard]] std::string outcome(const Routine& routine, int hour) const {
        const Rule* rule = routines::choose(npc, routine, facts(hour), "").rule;
        if (rule == nullptr) {
            return "fallback";
        }
        return is_advanced(*rule) ? rule->id : "at " + rule->destination.place;
    }

    static constexpr routes::NpcNumber npc{1};
    routines::Town town;
    routines::Story story;
    routes::Cast cast;
    std::unordered_map<routes::NpcNumber, routines::Whereabouts> whereabouts;
};

/// `hour` counts from Monday's midnight, and is at least 6.
bool covers(const routines::Times& times, int hour) {
    const int since_dawn = (hour - 6) % 24;
    const std::string& daypart =
        dayparts.at(static_cast<std::size_t>(since_dawn < 16 ? since_dawn / 6 : 3));
    return (times.days >> ((hour - 6) / 24) & 1) != 0 &&
           (times.dayparts.empty() || std::ranges::count(times.dayparts, daypart) > 0);
}

void check_outcomes(Bench& bench, const Routine& before, const routines::Painting& after,
                    const routines::Stroke& stroke) {
    const bool has_cut_nights = std::ranges::any_of(before.rules, cuts_nights);
    bench.story.modes[Bench::npc] = stroke.rule.profile;
    const std::string painted = stroke.clears ? "fallback" : "at " + stroke.rule.destination.place;
    for (const char* rain : {"0", "1"}) {
        bench.story.variables["rain"] = rain;
        for (int hour = 6; hour < 6 + 7 * 24; hour += 2) {
            const std::string was = bench.outcome(before, hour);
            const std::string is = bench.outcome(after.routine, hour);
            if (!covers(stroke.rule.times, hour) || was.starts_with("own")) {
                RC_ASSERT(is == was);
            } else if (is != painted) {
                // An advanced rule shows in a cleared cell, or in both halves of a painted night.
                RC_ASSERT(is.starts_with("own"));
                RC_ASSERT(stroke.clears || (has_cut_nights && (hour - 6) % 24 >= 16 &&
                                            std::ranges::count(after.ahead, is) == 1));
            }
        }
    }
}

} // namespace

TEST_CASE("Painting changes the outcome of the painted cells and of no other, whatever the "
          "variables are") {
    check_property(120, [&] {
        Bench bench;
        Routine routine{.profiles = {"default", "other"}};
        for (auto left = any_number(0, 6); left > 0; --left) {
            routine.rules.push_back(any_rule(routine.rules.size()));
        }
        for (int strokes = 0; strokes < 5; ++strokes) {
            routines::Stroke stroke{any_content(), any_number(0, 4) == 0};
            stroke.rule.times = any_block();
            const routines::Painting painting = routines::paint(routine, stroke, bench.facts(8));
            RC_ASSERT(untouchable(painting.routine, stroke.rule.profile) ==
                      untouchable(routine, stroke.rule.profile));
            check_outcomes(bench, routine, painting, stroke);
            routine = painting.routine;
        }
    });
}

TEST_CASE("Cells that are painted one by one become one rule") {
    Town town;
    for (const char* day : {"wed", "mon", "fri", "tue", "thu"}) {
        for (const char* daypart : {"afternoon", "morning"}) {
            REQUIRE(town.npc(fmt::format("rule maya paint days {} daypart {} place bakery", day,
                                         daypart)) == ok());
        }
    }
    REQUIRE(rules_of(town).size() == 1);
    CHECK_THAT(rules_of(town)[0], has("days mon-fri daypart morning,afternoon place bakery"));
}

TEST_CASE(
    "Painting takes an NPC out of its other place, keeps that rule's id, and is one undo step") {
    Town town{{"rule maya add id work name Baking daypart morning place bakery"}};
    const std::string before = saved(town);
    CHECK(town.npc("rule maya paint days sun daypart morning place park emote sit") ==
          ok("Painted", "2 rules"));
    CHECK(rules_of(town) ==
          Texts{"id work name \"Baking\" days mon-sat daypart morning place bakery",
                "id r2 days sun daypart morning place park emote sit"});
    CHECK(town.npc("undo") == ok());
    CHECK(saved(town) == before);
}

TEST_CASE("An exception to a whole week lies over it, without a conflict") {
    Town town{{"rule maya paint place inn", "rule maya paint days tue daypart evening absent"}};
    CHECK(rules_of(town) ==
          Texts{"id r1 priority -1 place inn", "id r2 days tue daypart evening absent"});
    CHECK_THAT(town.npc("rule maya").text, !has("conflict"));
    town.direct({"rule maya paint days tue daypart evening place inn"});
    CHECK(rules_of(town).size() == 1);
}

TEST_CASE("Paint goes under an advanced rule, and the reply says so") {
    Town town{{"rule maya add id rain if \"rain == 1\" place inn"}};
    CHECK(town.npc("rule maya paint daypart morning place park") == ok("still come first", "rain"));
    CHECK(town.goal_at(1, "9") == "park");
    town.direct({"set rain 1"});
    CHECK(town.goal_at(1, "9") == "inn");
    CHECK_THAT(town.npc("rule maya").text, !has("conflict"));
}

TEST_CASE("A painted day lasts through its night") {
    Town town{{"rule maya paint days mon place park"}};
    CHECK(town.goal_at(2, "5") == "park");
    CHECK(town.goal_at(2, "6").empty());
    CHECK(town.goal_at(8, "5").empty());
}

TEST_CASE("A rule of whole days is painted over, and gives up a cleared cell and no other hour") {
    Town town{{"rule maya add id rest days sat place park",
               "rule maya paint days sat daypart evening place inn"}};
    CHECK(rules_of(town).size() == 2);
    CHECK(town.goal_at(6, "19") == "inn");
    CHECK(town.npc("rule maya paint days sat daypart morning clear") == ok("split", "rest"));
    town.direct({"scene save week", "scene load week"});
    CHECK(town.goal_at(5, "23").empty());
    CHECK(town.goal_at(6, "3") == "park");
    CHECK(town.goal_at(6, "9").empty());
    CHECK(town.goal_at(6, "13") == "park");
    CHECK(town.goal_at(6, "23") == "park");
    CHECK(town.goal_at(7, "3").empty());

    town.direct({"rule maya paint days fri-sat place inn"});
    CHECK(rules_of(town).size() == 1);
    CHECK(town.goal_at(6, "3") == "inn");
    CHECK(town.goal_at(6, "23") == "inn");
}

TEST_CASE("Paint stays under an advanced rule that wins beside a rule of whole days") {
    Town town{
        {"rule maya add days sat place park", "rule maya add id late time 22-23 place bakery"}};
    CHECK(town.npc("rule maya paint days fri daypart night place inn") ==
          ok("still come first", "late"));
    CHECK(town.goal_at(5, "22:30") == "bakery");
    CHECK(town.goal_at(5, "23:30") == "inn");
    CHECK(town.goal_at(6, "3") == "inn");
    CHECK(town.goal_at(6, "22:30") == "park");
}

TEST_CASE("A rule of whole days goes when its last cell is painted over") {
    Town town{{"rule maya add days sat place park", "rule maya paint days sat place inn"}};
    CHECK(town.goal_at(6, "3") == "park");
    town.direct({"rule maya paint days fri daypart night place inn"});
    CHECK_THAT(town.npc("rule maya").text, !has("park"));
}

TEST_CASE("A rule without times stays so, and still applies with the clock off") {
    const std::string busy = GENERATE("morning", "morning,afternoon");
    Town town{{"rule maya add id home priority -1 place inn"}};
    town.direct({"rule maya add daypart " + busy + " place bakery",
                 "rule maya paint daypart evening place park"});
    CHECK(rules_of(town).size() == 3);
    CHECK(rules_of(town).at(0) == "id home priority -1 place inn");
}

TEST_CASE("A stroke that makes no sense is refused, and changes nothing") {
    const auto [options, cause] =
        GENERATE(table<std::string, std::string>({{"days mon", "where to go"},
                                                  {"place moon", "moon"},
                                                  {"daypart noon place inn", "noon"},
                                                  {"clear place inn", "nothing is painted"},
                                                  {"place inn spot bar", "no spot"},
                                                  {"place inn time 8-9", "time"}}));
    Town town{{"rule maya add place park"}};
    const std::string before = saved(town);
    CHECK(town.npc("rule maya paint " + options) == error(cause));
    CHECK(saved(town) == before);
}

TEST_CASE("Painting leaves a hidden rule alone if the stroke is elsewhere") {
    Town town{{"rule maya add id low days sat place park",
               "rule maya add id top place inn priority 5",
               "rule maya paint days mon daypart morning place park"}};
    CHECK_THAT(town.npc("rule maya").text, has("low"));
}

} // namespace troupe::tests

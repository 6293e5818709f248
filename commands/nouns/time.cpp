#include "commands/checks.hpp"
#include "commands/grammar/hours.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/reply/doubts.hpp"
#include "commands/reply/times.hpp"

namespace troupe::commands {
namespace {

using namespace routines;

GameTime now_of(const Call& call) {
    return call.scene.story.clock.now();
}

std::string describe_clock(GameTime time, const Timekeeping& timekeeping) {
    const std::string now = describe_time(time, timekeeping);
    return timekeeping.on ? fmt::format("It is {}, at speed {}", now, mark(timekeeping.speed))
                          : fmt::format("The clock is {}, and stands at {}", mark("off"), now);
}

Outcome show_time(const Call& call) {
    return Reply::ok(describe_clock(now_of(call), call.scene.town.timekeeping));
}

Outcome jump(const Call& call, GameTime time) {
    if (const Verdict objection = stage::check_time(time)) {
        return refused_for(*objection);
    }
    Outcome outcome = Reply::ok(describe_clock(time, call.scene.town.timekeeping));
    outcome.change.clock = {Clock{time}};
    outcome.change.walk = call.parsed.arguments.back() == Value{Keyword{"walk"}};
    return outcome;
}

Outcome set_time(const Call& call) {
    const auto* hour = std::get_if<std::int64_t>(&call.argument(0));
    routes::Action action{"time set",
                          {hour != nullptr ? hour_words(GameTime{*hour}) : call.text(0)}};
    if (call.parsed.arguments.size() > 1) {
        action.words.emplace_back("walk");
    }
    stage::Effect effect = act(call, action);
    if (effect.refusal) {
        return refused_for(*effect.refusal);
    }
    const GameTime time = effect.change->clock->after.now();
    return {Reply::ok(describe_clock(time, call.scene.town.timekeeping)),
            std::move(*effect.change)};
}

Outcome set_day(const Call& call) {
    return jump(call, (call.whole(0) - 1) * one_day + time_of_day(now_of(call)));
}

Outcome advance(const Call& call) {
    return jump(call, now_of(call) + GameTime{call.whole(0)});
}

Outcome advance_to_daypart(const Call& call) {
    const bool any = is_keyword(call.argument(0));
    if (const Verdict objection = any ? Verdict{} : check_daypart(call, call.text(0))) {
        return refused_for(*objection);
    }
    std::vector<GameTime> starts;
    for (const auto& [name, start] : call.scene.town.timekeeping.dayparts) {
        if (any || name == call.text(0)) {
            starts.insert(starts.end(), {start, start + one_day});
        }
    }
    std::ranges::sort(starts);
    const GameTime now = now_of(call);
    return jump(call, midnight_before(now) + *std::ranges::upper_bound(starts, time_of_day(now)));
}

template <class Member>
Outcome keep_time(const Call& call, Member Timekeeping::*member, Member value) {
    Timekeeping timekeeping = call.scene.town.timekeeping;
    timekeeping.*member = std::move(value);
    Outcome outcome = Reply::ok(describe_clock(now_of(call), timekeeping));
    outcome.change.timekeeping = {std::move(timekeeping)};
    return outcome;
}

Outcome set_speed(const Call& call) {
    return keep_time(call, &Timekeeping::speed, std::get<double>(call.argument(0)));
}

Outcome turn_on_or_off(const Call& call) {
    return keep_time(call, &Timekeeping::on, is_word(call.argument(0), "on"));
}

Verdict add_daypart(std::vector<Daypart>& dayparts, const std::string& name,
                    const std::string& hour) {
    constexpr std::size_t most_dayparts = 24;
    constexpr std::size_t longest_name = 32;
    const auto word = read_whole_word(name, {Takes::name});
    const auto start = read_whole_word(hour, {Takes::hour});
    const Daypart daypart{word ? std::get<std::string>(*word) : "",
                          GameTime{start ? std::get<std::int64_t>(*start) : 0}};
    if (!word || name.size() > longest_name || weekday_named(daypart.name) ||
        daypart.name == "daypart" || daypart.name == "any") {
        return Objection{
            fmt::format("{} cannot be the name of a daypart", quote(name)),
            fmt::format("Use a word of up to {} letters that means nothing else to the clock",
                        longest_name)};
    }
    if (!start) {
        return Objection{
            fmt::format("{} is no hour at which {} could start", quote(hour), mark(name)),
            fmt::format("Write it like {}", list_of({"7", "7:30", "7:30pm"}, "or"))};
    }
    for (const Daypart& other : dayparts) {
        if (other.name == daypart.name || other.start == daypart.start) {
            return Objection{
                fmt::format("{} has the name or the start of {}", quote(name), mark(other.name))};
        }
    }
    if (dayparts.size() == most_dayparts) {
        return Objection{fmt::format("A day can have {}", count(most_dayparts, "daypart"))};
    }
    dayparts.insert(std::ranges::upper_bound(dayparts, daypart.start, {}, &Daypart::start),
                    daypart);
    return {};
}

Outcome set_dayparts(const Call& call) {
    const auto told = [](const std::vector<Daypart>& dayparts) {
        return Reply::ok(fmt::format("The dayparts are {}", mark(dayparts_words(dayparts))));
    };
    if (call.parsed.arguments.empty()) {
        return told(call.scene.town.timekeeping.dayparts);
    }
    const auto& words = std::get<Words>(call.argument(0));
    std::vector<Daypart> dayparts;
    Doubts doubts;
    for (std::size_t index = 0; index < words.size(); index += 2) {
        const std::string hour = index + 1 < words.size() ? words[index + 1] : "";
        if (const Verdict objection = add_daypart(dayparts, words[index], hour)) {
            return refused_for(*objection);
        }
        std::ranges::move(doubts_about_hour(hour), std::back_inserter(doubts));
    }
    for (const auto& [npc, routine] : call.scene.town.routines) {
        for (const std::string_view name : routine.dayparts()) {
            if (std::ranges::count(dayparts, name, &Daypart::name) == 0) {
                return refused_for({fmt::format("The routine of NPC {} names the daypart {}",
                                                mark(npc), quote(name)),
                                    "Keep that one, or change the routine first"});
            }
        }
    }
    Outcome outcome{told(dayparts), keep_time(call, &Timekeeping::dayparts, dayparts).change};
    outcome.doubts = warnings_of(doubts);
    return outcome;
}

} // namespace

std::string lines_of(const Timekeeping& timekeeping) {
    const Timekeeping usual;
    std::string text;
    if (timekeeping.dayparts != usual.dayparts) {
        text += fmt::format("time dayparts {}\n", dayparts_words(timekeeping.dayparts));
    }
    if (timekeeping.speed != usual.speed) {
        text += fmt::format("time speed {}\n", timekeeping.speed);
    }
    return text + (timekeeping.on ? "" : "time off\n");
}

std::string clock_lines(const Scene& scene) {
    const GameTime now = scene.story.clock.now();
    if (!scene.story.clock.set_to && (!scene.has_daily_life() || now == opening_time)) {
        return {};
    }
    return fmt::format("time day {}\ntime set {}\n", day_of(now), hour_words(time_of_day(now)));
}

Commands time_commands() {
    const Part walk = maybe("walk");
    const ValueSyntax day{.kind = Takes::whole, .label = "<n>", .least = 1, .most = last_day};
    return {
        {.syntax = {{"time"}},
         .help = "Show the day, the hour, the daypart and the speed of the clock",
         .example = "time",
         .run = show_time},
        last_in_scenes({.syntax = {{"time", "set", ValueSyntax{Takes::hour, "<hour>"}, walk}},
                        .help = "Go to that hour of today. NPCs are at once where they belong, "
                                "unless told to walk",
                        .example = "time set 7:30pm",
                        .run = set_time}),
        last_in_scenes(
            {.syntax = {{"time", "set", ValueSyntax{Takes::name, "<daypart>|<weekday>"}, walk}},
             .help = "Go to that daypart of today, or to this hour of the next such day",
             .example = "time set evening walk",
             .run = set_time}),
        last_in_scenes({.syntax = {{"time", "day", day, walk}},
                        .help = "Go to this hour of that day",
                        .example = "time day 3",
                        .run = set_day}),
        last_in_scenes(
            {.syntax = {{"time", "advance", ValueSyntax{Takes::span, "<90m|2h|3d>"}, walk}},
             .help = "Go forward by that long",
             .example = "time advance 2h",
             .run = advance}),
        last_in_scenes({.syntax = {{"time", "advance",
                                    ValueSyntax{Takes::name, "<daypart>", {"daypart"}}, walk}},
                        .help = "Go forward to the start of that daypart, or of the next",
                        .example = "time advance daypart",
                        .run = advance_to_daypart}),
        {.syntax = {{"time", "speed",
                     ValueSyntax{.kind = Takes::number, .label = "<n>", .least = 0, .most = 1e6}}},
         .help = "Set the game minutes in a real minute; 30 unless given. With 0 it moves only on "
                 "command",
         .example = "time speed 60",
         .run = set_speed,
         .in_scenes = true},
        {.syntax = {{"time", "dayparts", optionally({Takes::words, "<name> <hour>..."})}},
         .help = "Name the parts of the day, each with its start",
         .example = "time dayparts morning 6 noon 11 evening 17 night 22",
         .run = set_dayparts,
         .in_scenes = true},
        {.syntax = {{"time", on_or_off()}},
         .help = "With off, the clock stops and no condition on time holds",
         .example = "time off",
         .run = turn_on_or_off,
         .in_scenes = true},
    };
}

} // namespace troupe::commands

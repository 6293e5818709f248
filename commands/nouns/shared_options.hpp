#pragma once

#include "commands/checks.hpp"
#include "commands/field.hpp"
#include "commands/positions.hpp"
#include "commands/references.hpp"
#include "commands/reply/conditions.hpp"

/// The options that spots, rules, quest moves and talk have in common.
namespace troupe::commands {

/// `at`, `there`, `here`, `yaw`, `model` and `emote`, of the `Look` to which `Path` leads.
template <class Record, auto... Path>
Options<Record> look_options() {
    using routines::Look;
    const Options<Record> position = at_and_there<Record>(Field<Record, Path..., &Look::position>{
        "at", position_syntax(), "Stand there, or at any <where>"}
                                                              .droppable());
    const Options<Record> others{
        {{"here", {}, "Stand where you are, facing as you do"},
         [](Draft<Record>& draft, const Value&, const Call& call) {
             Look& look = member_at<Path...>(draft.record);
             return take_callers_place(call, draft.notes, look.position, look.yaw);
         }},
        Field<Record, Path..., &Look::yaw>{"yaw", {Takes::number, "<deg>"}, "Face this way there"}
            .droppable(),
        Field<Record, Path..., &Look::model>{
            "model", {Takes::text, "<name>", {"none"}}, "Have this model while there"}
            .checked_by(check_model)
            .droppable(),
        Field<Record, Path..., &Look::emote>{
            "emote",
            {Takes::name, "<name>", {"none"}},
            "Play this on arrival. A held one lasts while it idles there, and otherwise 3 seconds"}
            .checked_by(check_emote)
            .droppable(),
    };
    return joined({position, others});
}

template <class Record>
auto place_option() {
    return Field<Record, &Record::destination, &routines::Destination::place>{
        "place", place_argument(), "Go there"}
        .checked_by(check_place)
        .droppable();
}

/// `spot`, and then those of `look_options`.
template <class Record>
Options<Record> stand_options() {
    using routines::Destination;
    const Options<Record> spot{Field<Record, &Record::destination, &Destination::spot>{
        "spot", {Takes::word, "<spot>"}, "Take this spot of the place, if it is free"}
                                   .droppable()};
    return joined({spot, look_options<Record, &Record::destination, &Destination::look>()});
}

/// `time`, `days`, `daypart`
template <class Record>
Options<Record> time_options() {
    using routines::Times;
    Option<Record> daypart =
        Field<Record, &Record::times, &Times::dayparts>{"daypart",
                                                        {Takes::names, "<dayparts>", {"any"}},
                                                        "Only in these, such as morning,night"}
            .written_by([](const Record& record) {
                const Words& names = record.times.dayparts;
                return names.empty() ? Written{} : fmt::format("{}", fmt::join(names, ","));
            })
            .droppable();
    daypart.check = [](const Call& call, const Value& value) {
        Verdict objection;
        for (const std::string& name : std::get<Words>(value)) {
            objection = objection ? objection : check_daypart(call, name);
        }
        return objection;
    };
    return {
        Field<Record, &Record::times, &Times::hours>{
            "time",
            {Takes::hours, "<from>-<to>", {"any"}},
            "Only from that hour until before that one. It may wrap midnight"}
            .droppable(),
        Field<Record, &Record::times, &Times::days>{
            "days",
            {Takes::weekdays, "<days>", {"any"}},
            "Only on these, such as mon-fri,sun. What wraps midnight belongs to the day of its "
            "start"}
            .written_by([](const Record& record) {
                const routines::Weekdays days = record.times.days;
                return days != routines::every_day ? weekdays_words(days) : Written{};
            })
            .droppable(),
        daypart,
    };
}

/// `if`
template <class Record>
Option<Record> condition_option() {
    return {{"if",
             {.kind = Takes::text,
              .label = "\"<condition>\"",
              .least = 0,
              .most = routines::Condition::longest},
             "Only while this holds",
             true},
            [](Draft<Record>& draft, const Value& value, const Call&) {
                return read_condition(draft.record.condition, std::get<std::string>(value));
            },
            [](const Record& record) {
                return record.condition.empty() ? Written{} : std::string{record.condition.text()};
            },
            [](Record& record) { record.condition = {}; }};
}

} // namespace troupe::commands

#pragma once

#include "commands/verbs/checks.hpp"
#include "commands/verbs/references.hpp"
#include "commands/writing/times.hpp"

#include <fmt/ranges.h>

/// The options that spots, rules and quest moves have in common.
namespace troupe::commands {

/// Nothing for a keyword.
inline std::optional<routines::Hours> hours_from(const Value& value) {
    const auto* range = std::get_if<routes::TimeRange>(&value);
    return range != nullptr ? std::optional{routines::Hours{range->least, range->most}}
                            : std::nullopt;
}

inline Written value_of(const std::optional<routines::Hours>& hours) {
    return hours ? Written{hours_words(*hours)} : std::nullopt;
}

template <class Record>
auto& look_of(Record& record) {
    if constexpr (requires { record.look; }) {
        return record.look;
    } else {
        return record.destination.look;
    }
}

/// `at`, `here`, `yaw`, `model`, `emote`
template <class Record>
Options<DraftOf<Record>> look_options() {
    using Draft = DraftOf<Record>;
    return {
        {{"at", {Kind::position, "<x> <y> <z>"}, "Stand there"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             look_of(draft.record).position = std::get<Vector>(value);
             return {};
         },
         [](const Record& record) -> Written { return look_of(record).position; },
         [](Record& record) { look_of(record).position.reset(); }},
        {{"here", {}, "Stand where you are, facing as you do"},
         [](Draft& draft, const Value&, const Call& call) {
             Verdict objection = check_caller_placement(call);
             if (!objection) {
                 look_of(draft.record).position = call.caller.placement->position;
                 look_of(draft.record).yaw = call.caller.placement->yaw;
                 note_camera(call, draft.notes);
             }
             return objection;
         }},
        {{"yaw", {Kind::number, "<deg>"}, "Face this way there"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             look_of(draft.record).yaw = std::get<double>(value);
             return {};
         },
         [](const Record& record) -> Written { return look_of(record).yaw; },
         [](Record& record) { look_of(record).yaw.reset(); }},
        {{"model", {Kind::text, "<name>", {"none"}}, "Have this model while there"},
         [](Draft& draft, const Value& value, const Call& call) {
             const std::string& model = look_of(draft.record).model = text_or_empty(value);
             return model.empty() ? Verdict{} : check_model(call, model, draft.notes);
         },
         [](const Record& record) { return unless_empty(look_of(record).model); },
         [](Record& record) { look_of(record).model.clear(); }},
        {{"emote",
          {Kind::name, "<name>", {"none"}},
          "Play this on arrival. A held one lasts while it idles there, and otherwise 3 seconds"},
         [](Draft& draft, const Value& value, const Call& call) {
             const std::string& emote = look_of(draft.record).emote = text_or_empty(value);
             return emote.empty() ? Verdict{} : check_emote(call, emote, draft.notes);
         },
         [](const Record& record) { return unless_empty(look_of(record).emote); },
         [](Record& record) { look_of(record).emote.clear(); }},
    };
}

/// `spot`, and then those of `look_options`.
template <class Record>
Options<DraftOf<Record>> stand_options() {
    return joined<DraftOf<Record>>(
        {{{"spot", {Kind::word, "<spot>"}, "Take this spot of the place, if it is free"},
          [](DraftOf<Record>& draft, const Value& value, const Call&) -> Verdict {
              draft.record.destination.spot = std::get<std::string>(value);
              return {};
          },
          [](const Record& record) { return unless_empty(record.destination.spot); },
          [](Record& record) { record.destination.spot.clear(); }}},
        look_options<Record>());
}

/// `time`, `days`, `daypart`
template <class Record>
Options<DraftOf<Record>> time_options() {
    using Draft = DraftOf<Record>;
    return {
        {{"time",
          {Kind::hours, "<from>-<to>", {"any"}},
          "Only from that hour until before that one. It may wrap midnight"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.times.hours = hours_from(value);
             return {};
         },
         [](const Record& record) { return value_of(record.times.hours); },
         [](Record& record) { record.times.hours.reset(); }},
        {{"days",
          {Kind::weekdays, "<days>", {"any"}},
          "Only on these, such as mon-fri,sun. What wraps midnight belongs to the day of its "
          "start"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.times.days = static_cast<routines::Weekdays>(
                 is_keyword(value) ? routines::every_day : std::get<std::int64_t>(value));
             return {};
         },
         [](const Record& record) {
             const routines::Weekdays days = record.times.days;
             return days != routines::every_day ? Written{weekdays_words(days)} : std::nullopt;
         },
         [](Record& record) { record.times.days = routines::every_day; }},
        {{"daypart", {Kind::names, "<dayparts>", {"any"}}, "Only in these, such as morning,night"},
         [](Draft& draft, const Value& value, const Call& call) -> Verdict {
             draft.record.times.dayparts = is_keyword(value) ? Words{} : std::get<Words>(value);
             for (const std::string& name : draft.record.times.dayparts) {
                 if (Verdict objection = check_daypart(call, name)) {
                     return objection;
                 }
             }
             return {};
         },
         [](const Record& record) {
             return unless_empty(fmt::format("{}", fmt::join(record.times.dayparts, ",")));
         },
         [](Record& record) { record.times.dayparts.clear(); }},
    };
}

template <class Record>
Option<DraftOf<Record>> place_option() {
    return {{"place", place_argument(), "Go there"},
            [](DraftOf<Record>& draft, const Value& value, const Call& call) {
                draft.record.destination.place = std::get<std::string>(value);
                if constexpr (requires { draft.record.absent; }) {
                    draft.record.absent = false;
                }
                return check_place(call, draft.record.destination.place);
            },
            [](const Record& record) { return unless_empty(record.destination.place); },
            [](Record& record) { record.destination.place.clear(); }};
}

} // namespace troupe::commands

#include "commands/verbs/waypoint_options.hpp"

#include "commands/verbs/references.hpp"

namespace troupe::commands {
namespace {

using Draft = WaypointDraft;
using routes::Waypoint;
using Written = std::optional<Value>;

Option<Draft> at() {
    return {{"at",
             {Kind::position, "<x> <y> <z>"},
             "Use this position, not yours. There is then no yaw unless you give one"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.position = std::get<routes::Vector>(value);
                draft.position_given = true;
                return {};
            },
            [](const Waypoint& waypoint) -> Written { return waypoint.position; }};
}

Option<Draft> yaw() {
    return {{"yaw",
             {Kind::number, "<deg>", {"none"}},
             "Face this way while waiting. With none, keep the direction of arrival"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.yaw =
                    is_keyword(value) ? std::nullopt : std::optional{std::get<double>(value)};
                draft.yaw_given = true;
                return {};
            },
            [](const Waypoint& waypoint) -> Written { return waypoint.yaw; }};
}

Option<Draft> dwell() {
    constexpr double day = 24 * 3600e3;
    return {{"dwell",
             {.kind = Kind::duration, .label = "<ms>", .least = 0, .most = day},
             "Wait here, for up to 24 hours. 3s, 1.5s and 2m work too"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.dwell = std::get<routes::Time>(value);
                return {};
            },
            [](const Waypoint& waypoint) {
                return waypoint.dwell > routes::Time{} ? Written{waypoint.dwell} : std::nullopt;
            }};
}

Option<Draft> emote() {
    return {{"emote", {Kind::name, "<name>"}, "Play this emote on arrival"},
            [](Draft& draft, const Value& value, const Call& call) {
                Verdict objection = check_emote(call, std::get<std::string>(value), draft.notes);
                if (!objection) {
                    draft.record.emote = std::get<std::string>(value);
                }
                return objection;
            },
            [](const Waypoint& waypoint) { return unless_empty(waypoint.emote); }};
}

Option<Draft> say() {
    return {{"say",
             {Kind::text, "<text>"},
             "Speak one word or one quoted text on arrival. An NPC without a name stays silent"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.say = std::get<std::string>(value);
                return {};
            },
            [](const Waypoint& waypoint) { return unless_empty(waypoint.say); }};
}

template <bool Waypoint::*Flag>
Option<Draft> flag(std::string_view name, std::string_view help) {
    return {{name, {}, help},
            [](Draft& draft, const Value&, const Call&) -> Verdict {
                draft.record.*Flag = true;
                return {};
            },
            [](const Waypoint& waypoint) { return flag_if(waypoint.*Flag); }};
}

} // namespace

const Options<WaypointDraft>& waypoint_options() {
    static const Options<WaypointDraft> options{
        at(),
        yaw(),
        dwell(),
        emote(),
        say(),
        flag<&Waypoint::exit>("exit",
                              "End the held emote when the dwell ends, or it is carried on"),
        flag<&Waypoint::remove>("remove", "Leave the stage here, after the dwell"),
    };
    return options;
}

} // namespace troupe::commands

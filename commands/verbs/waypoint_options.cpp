#include "commands/verbs/waypoint_options.hpp"

#include "commands/verbs/checks.hpp"
#include "commands/verbs/speed_option.hpp"

namespace troupe::commands {
namespace {

using Draft = WaypointDraft;
using routes::Waypoint;

template <auto Member>
void to_default(Waypoint& waypoint) {
    waypoint.*Member = {};
}

Option<Draft> at() {
    return {{"at",
             {Kind::position, "<x> <y> <z>"},
             "Use this position, not yours. Your yaw is then not taken either"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.position = std::get<Vector>(value);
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
            [](const Waypoint& waypoint) -> Written { return waypoint.yaw; },
            to_default<&Waypoint::yaw>};
}

Option<Draft> speed() {
    return {{"speed", speed_syntax(), "The pace on the way here, in place of the NPC's own"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.speed = speed_from(value);
                return {};
            },
            [](const Waypoint& waypoint) {
                return waypoint.speed ? Written{value_of(*waypoint.speed)} : std::nullopt;
            },
            to_default<&Waypoint::speed>};
}

Option<Draft> dwell() {
    return {{"dwell",
             {.kind = Kind::duration, .label = "<ms>", .least = 0, .most = longest_wait},
             "Wait here, for up to 24 hours. 3s and 2m work too, and 2s-5s picks a time by chance"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.dwell = std::get<routes::TimeRange>(value);
                return {};
            },
            [](const Waypoint& waypoint) {
                return waypoint.dwell.most > routes::Time{} ? Written{waypoint.dwell}
                                                            : std::nullopt;
            },
            to_default<&Waypoint::dwell>};
}

Verdict any_text(const Call& /*call*/, const std::string& /*text*/, Reply& /*notes*/) {
    return {};
}

Verdict a_cue(const Call& /*call*/, const std::string& text, Reply& /*notes*/) {
    return check_cue(text);
}

template <std::string Waypoint::*Member, auto Check = any_text>
Option<Draft> text(OptionSyntax syntax) {
    return {std::move(syntax),
            [](Draft& draft, const Value& value, const Call& call) {
                std::string given = is_keyword(value) ? std::string{std::get<Keyword>(value).word}
                                                      : std::get<std::string>(value);
                Verdict objection = Check(call, given, draft.notes);
                if (!objection) {
                    draft.record.*Member = std::move(given);
                }
                return objection;
            },
            [](const Waypoint& waypoint) { return unless_empty(waypoint.*Member); },
            to_default<Member>};
}

template <bool Waypoint::*Flag>
Option<Draft> flag(std::string_view name, std::string_view help) {
    return {{name, {}, help},
            [](Draft& draft, const Value&, const Call&) -> Verdict {
                draft.record.*Flag = true;
                return {};
            },
            [](const Waypoint& waypoint) { return flag_if(waypoint.*Flag); },
            to_default<Flag>};
}

Option<Draft> here() {
    return {
        {"here", {}, "Move it to where you are, facing as you do"},
        [](Draft& draft, const Value&, const Call& call) { return place_at_caller(draft, call); }};
}

} // namespace

const Options<WaypointDraft>& waypoint_options() {
    static const Options<WaypointDraft> options{
        at(),
        yaw(),
        speed(),
        dwell(),
        text<&Waypoint::emote, check_emote>(
            {"emote", {Kind::name, "<name>"}, "Play this emote on arrival"}),
        text<&Waypoint::say>(
            {"say",
             {Kind::text, "<text>"},
             "Speak one word or one quoted text on arrival. An NPC without a name stays silent"}),
        text<&Waypoint::signal, a_cue>(
            {"signal", {Kind::name, "<cue>"}, "Raise this cue on arrival"}),
        text<&Waypoint::await>(
            {"await",
             {Kind::name, "<cue>", {routes::player_cue}},
             "After the dwell, hold for this cue, or until a player is within 128 units"}),
        flag<&Waypoint::exit>("exit", "End the held emote when the wait ends, or it is carried on"),
        flag<&Waypoint::remove>("remove", "Leave the stage here, after the wait"),
    };
    return options;
}

const Options<WaypointDraft>& tweak_options() {
    static const Options<WaypointDraft> options =
        joined(waypoint_options(), {here(), dropping_option<Draft, waypoint_options>()});
    return options;
}

Verdict place_at_caller(WaypointDraft& draft, const Call& call) {
    if (Verdict objection = check_caller_placement(call)) {
        return objection;
    }
    draft.record.position = call.caller.placement->position;
    if (!draft.yaw_given) {
        draft.record.yaw = call.caller.placement->yaw;
    }
    note_camera(call, draft.notes);
    return std::nullopt;
}

} // namespace troupe::commands

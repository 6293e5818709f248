#include "commands/stage/flaws.hpp"
#include "commands/verbs/checks.hpp"
#include "commands/verbs/npc_options.hpp"
#include "commands/verbs/references.hpp"

namespace troupe::commands {
namespace {

using Draft = NpcDraft;
using routes::Npc;

ValueSyntax units(std::string_view label, double least,
                  std::vector<std::string_view> keywords = {}) {
    return {Kind::whole, label, std::move(keywords), least, farthest_coordinate};
}

template <std::uint32_t Npc::*Member>
Written unless_default(const Npc& npc) {
    static const Npc plain;
    return npc.*Member != plain.*Member ? Written{std::int64_t{npc.*Member}} : std::nullopt;
}

template <std::uint32_t Npc::*Member>
Option<Draft> whole(OptionSyntax syntax) {
    return {std::move(syntax),
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.*Member = whole_of(value);
                return {};
            },
            unless_default<Member>};
}

/// An NPC does one thing at a time, so the new activity replaces any other.
Npc& for_new_activity(Draft& draft) {
    draft.record.clear_activity();
    draft.activity_for_later.clear();
    draft.intent.assigned = true;
    return draft.record;
}

/// Objects to what names nothing, unless a line further down may yet define it.
template <class Id>
Verdict leave_for_later(Draft& draft, const Call& call, const Found<Id>& found,
                        std::string_view option, const Value& value) {
    if (!call.may_put_off() || found.symbol.empty()) {
        return found.objection;
    }
    for_new_activity(draft);
    draft.activity_for_later = fmt::format("{} {}", option, words_of(value));
    return {};
}

Verdict set_route(Draft& draft, const Value& value, const Call& call) {
    if (is_keyword(value)) {
        draft.record.route.reset();
        return {};
    }
    const auto found = find_route(call, value);
    if (!found.id) {
        return leave_for_later(draft, call, found, "route", value);
    }
    // A file may record the route further down, so it is checked when all has been read.
    if (const auto fault =
            call.in_file() ? std::nullopt : too_short_to_walk(call.scene, *found.id)) {
        const std::string add = fmt::format("/npc route {} add", routes::number(*found.id));
        return Objection{*fault, fmt::format("Record the next with {}", mark(add)), true};
    }
    for_new_activity(draft).route = found.id;
    return {};
}

Verdict set_start(Draft& draft, const Value& value, const Call& call) {
    const std::uint32_t start = whole_of(value);
    if (const auto route = draft.record.route; route && !call.in_file()) {
        if (const std::size_t size = call.scene.route(*route).waypoints.size(); start > size) {
            return Objection{
                fmt::format("Route {} has no waypoint {}", mark(*route), quote(words_of(value))),
                fmt::format("Its last is {}", mark(size))};
        }
        draft.intent.assigned = true;
    }
    draft.record.start = start;
    return {};
}

bool leads_to(const routes::Cast& cast, std::optional<routes::NpcNumber> leader,
              routes::NpcNumber npc) {
    while (leader && leader != npc) {
        leader = cast.at(*leader).leader;
    }
    return leader.has_value();
}

Verdict set_leader(Draft& draft, const Value& value, const Call& call) {
    if (value == Value{Keyword{"none"}}) {
        draft.record.leader.reset();
        return {};
    }
    const auto found = find_npc(call, value);
    if (!found.id) {
        return leave_for_later(draft, call, found, "follow", value);
    }
    // A file's rings are looked for when all has been read.
    if (!call.in_file() && draft.number && leads_to(call.scene.cast, found.id, *draft.number)) {
        return Objection{fmt::format("NPC {} cannot follow {}: that would make a ring of followers",
                                     mark(*draft.number), quote(words_of(value))),
                         "One of them must lead", true};
    }
    for_new_activity(draft).leader = found.id;
    return {};
}

Verdict set_wander(Draft& draft, const Value& value, const Call& /*call*/) {
    (is_keyword(value) ? draft.record : for_new_activity(draft)).wander_radius = whole_of(value);
    return {};
}

Verdict set_entrance(Draft& draft, const Value& value, const Call& /*call*/) {
    std::string cue = text_or_empty(value);
    if (Verdict objection = check_cue(cue)) {
        return objection;
    }
    draft.record.enter = std::move(cue);
    return {};
}

template <bool Npc::*Member>
Option<Draft> toggle(std::string_view name, std::string_view help) {
    return {{name, on_or_off(), help},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.*Member = is_on(value);
                return {};
            },
            [](const Npc& npc) {
                return npc.*Member != Npc{}.*Member ? Written{Keyword{npc.*Member ? "on" : "off"}}
                                                    : std::nullopt;
            }};
}

Option<Draft> range() {
    return {{"range",
             {Kind::whole, "<n>", {"none"}, 0, farthest_speech},
             "How far its speech carries. 0 is the whole map, and none is the server's setting"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.speech_range =
                    is_keyword(value) ? std::nullopt : std::optional{whole_of(value)};
                return {};
            },
            [](const Npc& npc) {
                return npc.speech_range ? Written{std::int64_t{*npc.speech_range}} : std::nullopt;
            }};
}

} // namespace

Options<NpcDraft> activity_options() {
    return {
        {{"route", route_argument({"none"}), "Walk this route, from the beginning"},
         set_route,
         [](const Npc& npc) { return number_of(npc.route); }},
        {{"start",
          {.kind = Kind::whole, .label = "<wp>", .least = 1, .most = 100},
          "Begin its route at this waypoint"},
         set_start,
         unless_default<&Npc::start>},
        {{"follow", npc_argument({"none"}), "Keep behind that NPC, and take over when it leaves"},
         set_leader,
         [](const Npc& npc) { return number_of(npc.leader); }},
        whole<&Npc::follow_distance>(
            {"distance", units("<n>", 1), "How far behind it follows; 64 unless given"}),
        {{"wander", units("<radius>", 1, {"none"}),
          "Stroll and pause within that many units of its mark"},
         set_wander,
         unless_default<&Npc::wander_radius>},
        whole<&Npc::greet_radius>(
            {"greet", units("<radius>", 1, {"none"}),
             "Stop and face a player who comes that near, for up to 10 seconds"}),
        {{"enter",
          {Kind::name, "<cue>", {"none"}},
          "Stay offstage until this cue, then appear at its mark"},
         set_entrance,
         [](const Npc& npc) { return unless_empty(npc.enter); }},
        range(),
        toggle<&Npc::follows_routine>("routine", "With off, its rules and quest moves are ignored"),
        toggle<&Npc::shows_calendar>("calendar", "With on, any player can read its calendar"),
    };
}

} // namespace troupe::commands

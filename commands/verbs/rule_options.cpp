#include "commands/stage/flaws.hpp"
#include "commands/verbs/shared_options.hpp"
#include "commands/verbs/speed_option.hpp"
#include "commands/verbs/town_options.hpp"
#include "commands/writing/conditions.hpp"

namespace troupe::commands {
namespace {

using Draft = RuleDraft;
using routines::QuestMove;
using routines::Rule;

template <std::string Rule::*Member>
Verdict set_text(Draft& draft, const Value& value, const Call& /*call*/) {
    draft.record.*Member = text_or_empty(value);
    return {};
}

Written whole_unless(std::int64_t value, std::int64_t usual) {
    return value != usual ? Written{value} : std::nullopt;
}

/// A rule has one activity, so a new one replaces any other.
routes::Duty& for_new_activity(Rule& rule) {
    rule.absent = false;
    return rule.duty = {.follow_distance = rule.duty.follow_distance};
}

Verdict set_patrol(Draft& draft, const Value& value, const Call& call) {
    const auto found = find_route(call, value);
    if (!found.id) {
        return found.objection;
    }
    for_new_activity(draft.record).route = found.id;
    if (const auto fault =
            call.in_file() ? std::nullopt : too_short_to_walk(call.scene, *found.id)) {
        draft.notes.append(Reply::warning(sentences(*fault, "Until then, it stands")));
    }
    return {};
}

Verdict set_leader(Draft& draft, const Value& value, const Call& call) {
    const auto found = value == Value{Keyword{"none"}} ? Found<routes::NpcNumber>{routines::nobody}
                                                       : find_npc(call, value);
    for_new_activity(draft.record).leader = found.id;
    return found.id ? Verdict{} : found.objection;
}

Options<Draft> naming_options() {
    return {
        {{"id", {Kind::word, "<word>"}, "What commands call it; r1, r2 and so on unless given"},
         set_text<&Rule::id>,
         [](const Rule& rule) { return unless_empty(rule.id); }},
        {{"name", {Kind::text, "<text>", {"none"}}, "A description, for listings"},
         set_text<&Rule::name>,
         [](const Rule& rule) { return unless_empty(rule.name); },
         [](Rule& rule) { rule.name.clear(); }},
        {{"profile",
          {Kind::word, "<p>"},
          "The profile that it belongs to, in place of the default one"},
         set_text<&Rule::profile>,
         [](const Rule& rule) {
             return unless_empty(
                 rule.profile == routines::Routine{}.default_profile ? "" : rule.profile);
         }},
    };
}

Options<Draft> ranking_options() {
    return {
        {{"if", condition_syntax(), "Only while this holds"},
         [](Draft& draft, const Value& value, const Call&) {
             return set_condition(draft.record.condition, value);
         },
         [](const Rule& rule) { return unless_empty(std::string{rule.condition.text()}); },
         [](Rule& rule) { rule.condition = {}; }},
        {{"priority",
          {.kind = Kind::whole, .label = "<n>", .least = INT32_MIN, .most = INT32_MAX},
          "The highest wins, and the earliest among equals; 0 unless given"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.priority = static_cast<std::int32_t>(std::get<std::int64_t>(value));
             return {};
         },
         [](const Rule& rule) { return whole_unless(rule.priority, 0); }},
        {{"enabled", on_or_off(), "With off, it is kept but never applies"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.enabled = is_on(value);
             return {};
         },
         [](const Rule& rule) { return rule.enabled ? std::nullopt : Written{Keyword{"off"}}; }},
    };
}

Options<Draft> activity_options() {
    return {
        place_option<Rule>(),
        {{"absent", {}, "Leave by way of its mark, and have no body"},
         [](Draft& draft, const Value&, const Call&) -> Verdict {
             for_new_activity(draft.record);
             draft.record.destination.place.clear();
             draft.record.absent = true;
             return {};
         },
         [](const Rule& rule) { return flag_if(rule.absent); }},
        {{"idle", {}, "Stand there, as it does unless told otherwise"},
         [](Draft& draft, const Value&, const Call&) -> Verdict {
             for_new_activity(draft.record);
             return {};
         }},
        {{"wander",
          {.kind = Kind::whole, .label = "<radius>", .least = 1, .most = farthest_coordinate},
          "Stroll and pause there"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             for_new_activity(draft.record).wander_radius = whole_of(value);
             return {};
         },
         [](const Rule& rule) { return whole_unless(rule.duty.wander_radius, 0); }},
        {{"patrol", route_argument(), "Walk this route. It needs no place"},
         set_patrol,
         [](const Rule& rule) { return number_of(rule.duty.route); }},
        {{"follow", npc_argument({"none"}), "Keep behind that NPC. It needs no place"},
         set_leader,
         [](const Rule& rule) {
             return rule.duty.leader == routines::nobody ? Keyword{"none"}
                                                         : number_of(rule.duty.leader);
         }},
    };
}

Options<Draft> pace_options() {
    return {
        {{"radius",
          {.kind = Kind::whole, .label = "<n>", .least = 8, .most = UINT16_MAX},
          "It has arrived when it is that near; 48 unless given"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.radius = static_cast<std::uint16_t>(whole_of(value));
             return {};
         },
         [](const Rule& rule) { return whole_unless(rule.radius, Rule{}.radius); }},
        {{"distance",
          {.kind = Kind::whole, .label = "<n>", .least = 1, .most = farthest_coordinate},
          "How far behind it follows; 64 unless given"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.duty.follow_distance = whole_of(value);
             return {};
         },
         [](const Rule& rule) {
             return whole_unless(rule.duty.follow_distance, routes::Duty{}.follow_distance);
         }},
        {{"speed", speed_syntax(), "Its pace, in place of the NPC's own"},
         [](Draft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.speed = speed_from(value);
             return {};
         },
         [](const Rule& rule) {
             return rule.speed ? Written{value_of(*rule.speed)} : std::nullopt;
         },
         [](Rule& rule) { rule.speed.reset(); }},
    };
}

const Options<Draft>& plain_rule_options() {
    static const Options<Draft> options = [] {
        Options<Draft> all;
        for (const auto& part : {naming_options(), time_options<Rule>(), ranking_options(),
                                 activity_options(), pace_options(), stand_options<Rule>()}) {
            all = joined(std::move(all), part);
        }
        return all;
    }();
    return options;
}

} // namespace

const Options<RuleDraft>& rule_options() {
    static const Options<Draft> options =
        joined(plain_rule_options(), {dropping_option<Draft, plain_rule_options>()});
    return options;
}

const Options<MoveDraft>& move_options() {
    static const Options<MoveDraft> options = joined(
        joined({place_option<QuestMove>()}, time_options<QuestMove>()), stand_options<QuestMove>());
    return options;
}

Verdict check_spot(const Call& call, const routines::Destination& destination) {
    const auto& [key, spot, look] = destination;
    if (spot.empty() || call.in_file() ||
        routines::record_in(call.scene.town.places, key).spot_named(spot) != nullptr) {
        return {};
    }
    if (key.empty()) {
        return Objection{fmt::format("The spot {} needs its {}", quote(spot), mark("place"))};
    }
    return Objection{
        fmt::format("The place {} has no spot {}", mark(key), quote(spot)),
        fmt::format("{} makes it", mark(fmt::format("/npc place {} spot {}", key, spot)))};
}

ValueSyntax condition_syntax() {
    return {.kind = Kind::text, .label = "\"<condition>\"", .least = 0, .most = 2000};
}

Verdict set_condition(routines::Condition& condition, const Value& value) {
    const auto& text = std::get<std::string>(value);
    auto parsed = routines::Condition::parse(text);
    if (const auto* error = std::get_if<routines::ConditionError>(&parsed)) {
        Objection objection = objection_to(*error, text);
        if (text.find(' ') == std::string::npos) {
            objection.advice =
                sentences(objection.advice, "Put double quotes around the whole condition");
        }
        return objection;
    }
    condition = std::get<routines::Condition>(std::move(parsed));
    return {};
}

} // namespace troupe::commands

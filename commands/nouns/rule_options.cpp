
#include "commands/nouns/shared_options.hpp"
#include "commands/references.hpp"

namespace troupe::commands {
namespace {

using routes::Duty;
using routines::QuestMove;
using routines::Rule;
template <auto... Path>
using RuleField = Field<Rule, Path...>;

/// A rule has one activity, so a new one replaces any other.
routes::Duty& for_new_activity(Rule& rule) {
    rule.absent = false;
    return rule.duty = {.follow_distance = rule.duty.follow_distance};
}

Verdict set_patrol(Draft<Rule>& draft, const Value& value, const Call& call) {
    const auto found = find_route(call, value);
    if (!found.id) {
        return found.objection;
    }
    for_new_activity(draft.record).route = found.id;
    if (const auto fault =
            call.in_file() ? std::nullopt : stage::too_short_to_walk(call.scene, *found.id)) {
        draft.notes.append(Reply::warning(sentences(*fault, "Until then, it stands")));
    }
    return {};
}

Verdict set_followed(Draft<Rule>& draft, const Value& value, const Call& call) {
    const auto found =
        is_word(value, "none") ? Found<NpcNumber>{routines::nobody} : find_npc(call, value);
    for_new_activity(draft.record).leader = found.id;
    return found.id ? Verdict{} : found.objection;
}

Options<Rule> naming_options() {
    return {
        RuleField<&Rule::id>{
            "id", {Takes::word, "<word>"}, "What commands call it; r1, r2 and so on unless given"},
        RuleField<&Rule::name>{
            "name", {Takes::text, "<text>", {"none"}}, "A description, for listings"}
            .droppable(),
        RuleField<&Rule::profile>{"profile",
                                  {Takes::word, "<p>"},
                                  "The profile that it belongs to, in place of the default one"}
            .written_by([](const Rule& rule) {
                return rule.profile == routines::Routine{}.default_profile ? Written{}
                                                                           : rule.profile;
            }),
    };
}

Options<Rule> ranking_options() {
    return {
        condition_option<Rule>(),
        RuleField<&Rule::priority>{
            "priority",
            {.kind = Takes::whole, .label = "<n>", .least = INT32_MIN, .most = INT32_MAX},
            "The highest wins, and the earliest among equals; 0 unless given"},
        RuleField<&Rule::enabled>{"enabled", on_or_off(), "With off, it is kept but never applies"},
    };
}

Options<Rule> activity_options() {
    return {
        place_option<Rule>().set_by([](Draft<Rule>& draft, const Value& value, const Call&) {
            draft.record.destination.place = words_of(value);
            draft.record.absent = false;
            return Verdict{};
        }),
        RuleField<&Rule::absent>{"absent", {}, "Leave by way of its mark, and have no body"}.set_by(
            [](Draft<Rule>& draft, const Value&, const Call&) {
                for_new_activity(draft.record);
                draft.record.destination.place.clear();
                draft.record.absent = true;
                return Verdict{};
            }),
        {{"idle", {}, "Stand there, as it does unless told otherwise"},
         [](Draft<Rule>& draft, const Value&, const Call&) {
             for_new_activity(draft.record);
             return Verdict{};
         }},
        RuleField<&Rule::duty, &Duty::wander_radius>{"wander", units_syntax("<radius>"),
                                                     "Stroll and pause there"}
            .set_by([](Draft<Rule>& draft, const Value& value, const Call&) {
                assign(for_new_activity(draft.record).wander_radius, value);
                return Verdict{};
            }),
        RuleField<&Rule::duty, &Duty::route>{"patrol", route_argument(),
                                             "Walk this route. It needs no place"}
            .set_by(set_patrol),
        {{"follow", npc_argument({"none"}), "Keep behind that NPC. It needs no place"},
         set_followed,
         [](const Rule& rule) {
             return rule.duty.leader == routines::nobody ? Keyword{"none"}
                                                         : written(rule.duty.leader);
         }},
        RuleField<&Rule::radius>{
            "radius",
            {.kind = Takes::whole, .label = "<n>", .least = 8, .most = UINT16_MAX},
            "It has arrived when it is that near; 48 unless given"},
        RuleField<&Rule::duty, &Duty::follow_distance>{
            "distance", units_syntax("<n>"), "How far behind it follows; 64 unless given"},
        RuleField<&Rule::speed>{"speed", speed_syntax(), "Its pace, in place of the NPC's own"}
            .droppable(),
    };
}

} // namespace

const Options<Rule>& rule_options() {
    static const Options<Rule> options =
        with_no(joined({naming_options(), time_options<Rule>(), ranking_options(),
                        activity_options(), stand_options<Rule>()}));
    return options;
}

const Options<QuestMove>& move_options() {
    static const Options<QuestMove> options =
        joined({Options<QuestMove>{place_option<QuestMove>()}, time_options<QuestMove>(),
                stand_options<QuestMove>()});
    return options;
}

} // namespace troupe::commands

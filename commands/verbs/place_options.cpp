#include "commands/verbs/checks.hpp"
#include "commands/verbs/shared_options.hpp"
#include "commands/verbs/town_options.hpp"

namespace troupe::commands {
namespace {

using routines::Place;
using routines::Spot;

Verdict add_tag(PlaceDraft& draft, const Value& value, const Call& /*call*/) {
    const auto& tag = std::get<std::string>(value);
    if (std::ranges::count(draft.record.tags, tag) == 0) {
        draft.record.tags.push_back(tag);
    }
    return {};
}

Verdict remove_tag(PlaceDraft& draft, const Value& value, const Call& /*call*/) {
    const auto& tag = std::get<std::string>(value);
    if (std::erase(draft.record.tags, tag) == 0) {
        return Objection{fmt::format("The place has no tag {}", quote(tag))};
    }
    return {};
}

const Options<PlaceDraft>& plain_place_options() {
    static const Options<PlaceDraft> options{
        {{"at", {Kind::position, "<x> <y> <z>"}, "Put its centre there"},
         [](PlaceDraft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.centre.position = std::get<Vector>(value);
             draft.position_given = true;
             return {};
         },
         [](const Place& place) -> Written { return place.centre.position; }},
        {{"here", {}, "Move its centre to where you are, facing as you do"},
         [](PlaceDraft& draft, const Value&, const Call& call) {
             return place_at_caller(draft, call);
         }},
        {{"yaw", {Kind::number, "<deg>"}, "The way that NPCs face there"},
         [](PlaceDraft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.centre.yaw = std::get<double>(value);
             draft.yaw_given = true;
             return {};
         },
         [](const Place& place) -> Written { return place.centre.yaw; }},
        {{"name", {Kind::text, "<text>", {"none"}}, "What players read in calendars"},
         [](PlaceDraft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.name = text_or_empty(value);
             return {};
         },
         [](const Place& place) { return unless_empty(place.name); },
         [](Place& place) { place.name.clear(); }},
        {{"tag", {Kind::word, "<word>"}, "Add a tag, such as shop. It may repeat"},
         add_tag,
         nullptr,
         [](Place& place) { place.tags.clear(); }},
        {{"untag", {Kind::word, "<word>"}, "Take a tag away"}, remove_tag},
        {{"open", {Kind::hours, "<from>-<to>", {"always"}}, "Its opening hours"},
         [](PlaceDraft& draft, const Value& value, const Call&) -> Verdict {
             draft.record.open = hours_from(value);
             return {};
         },
         [](const Place& place) { return value_of(place.open); },
         [](Place& place) { place.open.reset(); }},
    };
    return options;
}

Verdict set_owner(SpotDraft& draft, const Value& value, const Call& call) {
    if (value == Value{Keyword{"none"}}) {
        draft.record.owner.reset();
        return {};
    }
    const auto found = find_npc(call, value);
    draft.record.owner = found.id;
    return found.id ? Verdict{} : found.objection;
}

const Options<SpotDraft>& plain_spot_options() {
    static const Options<SpotDraft> options =
        joined(look_options<Spot>(),
               {{{"for", npc_argument({"none"}), "Reserve it as that NPC's pose in this place"},
                 set_owner,
                 [](const Spot& spot) { return number_of(spot.owner); },
                 [](Spot& spot) { spot.owner.reset(); }}});
    return options;
}

} // namespace

const Options<PlaceDraft>& place_options() {
    static const Options<PlaceDraft> options =
        joined(plain_place_options(), {dropping_option<PlaceDraft, plain_place_options>()});
    return options;
}

const Options<SpotDraft>& spot_options() {
    static const Options<SpotDraft> options =
        joined(plain_spot_options(), {dropping_option<SpotDraft, plain_spot_options>()});
    return options;
}

Verdict place_at_caller(PlaceDraft& draft, const Call& call) {
    if (Verdict objection = check_caller_placement(call)) {
        return objection;
    }
    const Placement& caller = *call.caller.placement;
    draft.record.centre = {caller.position, draft.yaw_given ? draft.record.centre.yaw : caller.yaw};
    draft.position_given = true;
    note_camera(call, draft.notes);
    return {};
}

} // namespace troupe::commands

#include "commands/nouns/place.hpp"

#include "commands/checks.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/nouns/shared_options.hpp"
#include "commands/references.hpp"

namespace troupe::commands {
namespace {

using routines::Place;
using routines::Spot;

Verdict add_tag(Draft<Place>& draft, const Value& value, const Call& /*call*/) {
    const auto& tag = std::get<std::string>(value);
    if (std::ranges::count(draft.record.tags, tag) == 0) {
        draft.record.tags.push_back(tag);
    }
    return {};
}

Verdict remove_tag(Draft<Place>& draft, const Value& value, const Call& /*call*/) {
    const auto& tag = std::get<std::string>(value);
    if (std::erase(draft.record.tags, tag) == 0) {
        return Objection{fmt::format("The place has no tag {}", quote(tag))};
    }
    return {};
}

Verdict set_owner(Draft<Spot>& draft, const Value& value, const Call& call) {
    if (is_word(value, "none")) {
        draft.record.owner.reset();
        return {};
    }
    const auto found = find_npc(call, value);
    draft.record.owner = found.id;
    return found.id ? Verdict{} : found.objection;
}

} // namespace

const Options<Place>& place_options() {
    static const Options<Place> position =
        at_and_there<Place>(Field<Place, &Place::centre, &Placement::position>{
            "at", position_syntax(), "Put its centre there, or at any <where>"}
                                .always_written());
    static const Options<Place> others{
        {{"here", {}, "Move its centre to where you are, facing as you do"},
         [](Draft<Place>& draft, const Value&, const Call& call) {
             return place_at_caller(draft, call);
         }},
        Field<Place, &Place::centre, &Placement::yaw>{
            "yaw", {Takes::number, "<deg>"}, "The way that NPCs face there"}
            .always_written(),
        Field<Place, &Place::name>{
            "name", {Takes::text, "<text>", {"none"}}, "What players read in calendars"}
            .droppable(),
        {{"tag", {Takes::word, "<word>"}, "Add a tag, such as shop. It may repeat"},
         add_tag,
         nullptr,
         [](Place& place) { place.tags.clear(); }},
        {{"untag", {Takes::word, "<word>"}, "Take a tag away"}, remove_tag},
        Field<Place, &Place::radius>{"radius", units_syntax("<radius>"),
                                     "A player within this has entered it; 128 unless given"}
            .droppable(),
        Field<Place, &Place::open>{
            "open", {Takes::hours, "<from>-<to>", {"always"}}, "Its opening hours"}
            .droppable(),
    };
    static const Options<Place> options = with_no(joined({position, others}));
    return options;
}

const Options<Spot>& spot_options() {
    static const Options<Spot> owner{
        Field<Spot, &Spot::owner>{"for", npc_argument({"none"}), "Keep it for that NPC alone"}
            .set_by(set_owner)
            .droppable()};
    static const Options<Spot> options =
        with_no(joined({look_options<Spot, &Spot::look>(), owner}));
    return options;
}

Verdict place_at_caller(Draft<Place>& draft, const Call& call) {
    Placement& centre = draft.record.centre;
    return take_callers_place(call, draft.notes, centre.position, centre.yaw, draft.gave("yaw"));
}

std::string place_line(std::string_view key, const Place& place) {
    std::string line =
        fmt::format("place {} {}", key, write_for_file(options_of(place_options(), place)));
    for (const std::string& tag : place.tags) {
        line += " tag " + tag;
    }
    return line;
}

std::string lines_of(Entry<kinds::Places> entry) {
    std::string text = place_line(entry.key, entry.record) + '\n';
    for (const Spot& spot : entry.record.spots) {
        text += fmt::format("place {} spot {} {}\n", entry.key, spot.key,
                            write_for_file(options_of(spot_options(), spot)));
    }
    return text;
}

} // namespace troupe::commands

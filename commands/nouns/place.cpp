#include "commands/nouns/place.hpp"
#include "commands/checks.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/references.hpp"
#include "commands/reply/doubts.hpp"
#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routines::Place;
using routines::Spot;

std::string describe_place(std::string_view key, const Place& place) {
    return fmt::format("{}: {}{}", mark(key), write_for_reply(options_of(place_options(), place)),
                       place.tags.empty() ? "" : ", tagged " + list_of(place.tags));
}

std::string describe_spot(const Spot& spot) {
    return fmt::format("spot {}: {}", mark(spot.key),
                       write_for_reply(options_of(spot_options(), spot)));
}

Outcome with_place(const Call& call, std::optional<Place> place, std::string line,
                   Reply notes = {}) {
    Reply reply = Reply::ok(std::move(line));
    reply.append(std::move(notes));
    return storing<kinds::Places>(call.text(0), std::move(place), std::move(reply));
}

/// A handler that gives `verb` the place that its first argument names, or refuses.
Handler on_place(Outcome (*verb)(const Call&, const Place&)) {
    return [verb](const Call& call) -> Outcome {
        const Verdict objection = check_place(call, call.text(0));
        return objection ? refused_for(*objection)
                         : verb(call, call.scene.town.places.at(call.text(0)));
    };
}

Outcome show_place(const Call& call, const Place& place) {
    const bool open = place.is_open(call.scene.story.clock.now());
    Reply reply = Reply::ok(
        sentences("Place " + describe_place(call.text(0), place), !place.open ? ""
                                                                  : open      ? "It is open now"
                                                                         : "It is closed now"));
    for (const Spot& spot : place.spots) {
        reply.add("  " + describe_spot(spot));
    }
    NpcList present;
    for (const auto& [npc, whereabouts] : call.stage.scheduler().facts().whereabouts) {
        if (whereabouts.location == call.text(0)) {
            present.push_back(npc);
        }
    }
    std::ranges::sort(present);
    reply.add(present.empty() ? "Nobody is there"
                              : "There now: " + describe_npcs(call.scene, present));
    return reply;
}

Outcome record_place(const Call& call) {
    const std::string& key = call.text(0);
    const Place* before = routines::find_in(call.scene.town.places, key);
    if (before != nullptr && call.is_bare() && !call.in_file()) {
        return show_place(call, *before);
    }
    Draft<Place> draft{routines::record_in(call.scene.town.places, key)};
    Verdict objection = apply_options(place_options(), draft, call);
    if (!objection && before == nullptr && !draft.gave("at") && !draft.gave("here")) {
        objection = place_at_caller(draft, call);
    }
    objection = objection ? objection : check_line(place_line(key, draft.record));
    if (objection) {
        // A file goes on as if the place were there, so that the rules that name it are not blamed.
        return {refused_for(*objection),
                call.in_file() ? with_place(call, draft.record, "").change : Change{}};
    }
    Outcome outcome =
        with_place(call, draft.record,
                   fmt::format("{} place {}", before != nullptr ? "Changed" : "Recorded",
                               describe_place(key, draft.record)),
                   std::move(draft.notes));
    if (call.in_file() && before != nullptr && draft.gave("at")) {
        outcome.doubts = replaces_earlier_line("the position of the place " + mark(key));
    }
    return outcome;
}

Verdict check_spot_fits(const Call& call, const Place& place, const Spot& spot) {
    using routines::most_spots;
    if (place.spot_named(spot.key) == nullptr && place.spots.size() == most_spots) {
        return Objection{fmt::format("A place can have {}", count(most_spots, "spot"))};
    }
    const Spot* pose = spot.owner ? place.pose_of(*spot.owner) : nullptr;
    if (pose != nullptr && pose->key != spot.key) {
        return Objection{
            fmt::format("NPC {} already has the spot {} there", mark(*spot.owner), mark(pose->key)),
            fmt::format("{} frees that one",
                        mark_command("place {} spot {} for none", call.text(0), pose->key))};
    }
    return {};
}

Outcome record_spot(const Call& call, const Place& before) {
    const Spot* known = before.spot_named(call.text(1));
    Draft<Spot> draft{known != nullptr ? *known : Spot{call.text(1)}};
    routines::Look& look = draft.record.look;
    Verdict objection = apply_options(spot_options(), draft, call);
    if (!objection && !look.position) {
        objection =
            take_callers_place(call, draft.notes, look.position, look.yaw, look.yaw.has_value());
    }
    objection = objection ? objection : check_spot_fits(call, before, draft.record);
    if (objection) {
        return refused_for(*objection);
    }
    Place place = before;
    const auto slot = std::ranges::find(place.spots, call.text(1), &Spot::key);
    (known != nullptr ? *slot : place.spots.emplace_back()) = draft.record;
    return with_place(call, std::move(place),
                      fmt::format("{} {} {}", known != nullptr ? "Changed" : "Recorded",
                                  mark(call.text(0)), describe_spot(draft.record)),
                      std::move(draft.notes));
}

Outcome delete_spot(const Call& call, const Place& before) {
    if (const Verdict objection = check_spot(call, {call.text(0), call.text(1)})) {
        return refused_for(*objection);
    }
    Place place = before;
    std::erase_if(place.spots, [&](const Spot& spot) { return spot.key == call.text(1); });
    return with_place(
        call, std::move(place),
        fmt::format("Deleted the spot {} of {}", mark(call.text(1)), mark(call.text(0))),
        Reply::ok("A rule or a quest move that names it takes the next free one"));
}

Outcome delete_place(const Call& call, const Place& /*place*/) {
    const std::string& key = call.text(0);
    const NpcList guests = call.scene.npcs_naming(key);
    for (const auto& [npc, person] : call.scene.town.people) {
        if (person.household.home == key || person.household.job == key) {
            return refused_for({fmt::format("The place {} is the home or the job of {}", mark(key),
                                            describe_npc(call.scene, npc)),
                                "Give it another first"});
        }
    }
    if (guests.empty()) {
        return with_place(call, std::nullopt, "Deleted place " + mark(key));
    }
    const auto& rules = call.scene.town.routines.at(guests.front()).rules;
    const auto rule = std::ranges::find_if(
        rules, [&](const routines::Rule& each) { return each.destination.place == key; });
    return refused_for(
        {fmt::format("The place {} is in the routine of {}", mark(key),
                     describe_npcs(call.scene, guests)),
         fmt::format("Change {} first", rule != rules.end() ? "rule " + mark(rule->id)
                                                            : "the fallback or the quest move")});
}

Outcome list_places(const Call& call) {
    const auto listing = [&places = call.scene.town.places](Page& page) {
        for (const auto& entry : places) {
            page.add([&] {
                return fmt::format("Place {}, {}", describe_place(entry.first, entry.second),
                                   count(entry.second.spots.size(), "spot"));
            });
        }
    };
    return first_page(call, listing,
                      sentences("There are no places",
                                mark("/npc place <key>") + " records one where you stand"));
}

} // namespace

Commands place_commands() {
    const ValueSyntax spot{Takes::word, "<spot>"};
    return {
        {.syntax = {{"place", place_argument()}, syntax_of(place_options())},
         .help = "Record a place where you stand, or change what you name about one",
         .example = "place bakery name \"The Bakery\" tag shop open 6-14",
         .run = record_place,
         .in_scenes = true},
        last_in_scenes(
            {.syntax = {{"place", place_argument(), "spot", spot}, syntax_of(spot_options())},
             .help = "Record a spot for one NPC where you stand, or change one",
             .example = "place inn spot bench emote sit",
             .run = on_place(record_spot)}),
        {.syntax = {{"place"}}, .help = "List the places", .example = "place", .run = list_places},
        {.syntax = {{"place", place_argument(), "show"}},
         .help = "Show a place, its spots, and who is there",
         .example = "place inn show",
         .run = on_place(show_place)},
        {.syntax = {{"place", place_argument(), "timeline"}},
         .help = "Show who is there in each daypart of today",
         .example = "place inn timeline",
         .run = on_place(show_timeline)},
        {.syntax = {{"place", place_argument(), "spot", spot, "delete"}},
         .help = "Delete a spot",
         .example = "place inn spot bar delete",
         .run = on_place(delete_spot)},
        {.syntax = {{"place", place_argument(), "delete"}},
         .help = "Delete a place that no routine names",
         .example = "place well delete",
         .run = on_place(delete_place)},
    };
}

} // namespace troupe::commands

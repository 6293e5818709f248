#include "commands/stage/town_parts.hpp"

#include <set>

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routines::find_in;
using routines::Place;
using routines::record_in;
using routines::Routine;
using routines::Rule;
using routines::Spot;

Place merged_place(Place place, const Place& standing, const Renumbering& numbers) {
    for (Spot& spot : place.spots) {
        spot.owner = spot.owner ? std::optional{numbers.npcs.at(*spot.owner)} : std::nullopt;
    }
    // The poses of those who stay on the stage are not the guest's to drop.
    for (const Spot& spot : standing.spots) {
        if (spot.owner && place.spot_named(spot.key) == nullptr &&
            place.pose_of(*spot.owner) == nullptr) {
            place.spots.push_back(spot);
        }
    }
    return place;
}

Routine renumbered(Routine routine, const Renumbering& numbers) {
    for (Rule& rule : routine.rules) {
        routes::Duty& duty = rule.duty;
        if (duty.route && numbers.routes.contains(*duty.route)) {
            duty.route = numbers.routes.at(*duty.route);
        }
        if (duty.leader && duty.leader != routines::nobody) {
            duty.leader = numbers.npcs.at(*duty.leader);
        }
    }
    return routine;
}

/// The rules whose leader `is_gone` follow nobody from now on. Returns their ids.
std::vector<std::string> lose_leaders(Routine& routine, const auto& is_gone) {
    std::vector<std::string> ids;
    for (Rule& rule : routine.rules) {
        if (rule.duty.leader && rule.duty.leader != routines::nobody &&
            is_gone(*rule.duty.leader)) {
            rule.duty.leader = routines::nobody;
            ids.push_back(rule.id);
        }
    }
    return ids;
}

/// Adds an edit unless the record stays away.
template <class Record>
void put(std::vector<Edit<NpcNumber, Record>>& edits,
         const routines::Table<NpcNumber, Record>& table, NpcNumber npc, Record record) {
    if (record != Record{} || table.contains(npc)) {
        edits.push_back({npc, unless_plain(std::move(record))});
    }
}

} // namespace

void merge_town(const Scene& host, const Scene& guest, const Renumbering& numbers, Change& change,
                Reply& report) {
    std::vector<std::string> replaced;
    for (const auto& [key, place] : guest.town.places) {
        change.places.push_back(
            {key, merged_place(place, record_in(host.town.places, key), numbers)});
        if (host.town.places.contains(key)) {
            replaced.push_back(key);
        }
    }
    if (!replaced.empty()) {
        report.add(fmt::format("Replaced on the stage: place {}", list_of(replaced)));
    }
    for (const auto& [was, npc] : numbers.npcs) {
        put(change.routines, host.town.routines, npc,
            renumbered(record_in(guest.town.routines, was), numbers));
        put(change.conversations, host.town.conversations, npc,
            record_in(guest.town.conversations, was));
        put(change.modes, host.story.modes, npc, record_in(guest.story.modes, was));
    }
    for (const auto& [name, value] : guest.story.variables) {
        change.variables.push_back({name, value});
    }
    for (const auto& [id, quest] : guest.story.quests) {
        change.quests.push_back({id, quest});
    }
}

void pick_town(const Scene& whole, Scene& part, Reply& losses) {
    const auto is_gone = [&](NpcNumber npc) { return !part.cast.contains(npc); };
    for (const auto& [npc, record] : part.cast.members()) {
        if (const auto* conversation = find_in(whole.town.conversations, npc)) {
            part.town.conversations.emplace(npc, *conversation);
        }
        if (const auto* mode = find_in(whole.story.modes, npc)) {
            part.story.modes.emplace(npc, *mode);
        }
        if (const auto* routine = find_in(whole.town.routines, npc)) {
            part.town.routines.emplace(npc, *routine);
        }
    }
    for (auto& [npc, routine] : part.town.routines) {
        part.town.timekeeping.dayparts = whole.town.timekeeping.dayparts;
        for (const std::string_view key : routine.places()) {
            part.town.places.try_emplace(std::string{key}, *find_in(whole.town.places, key));
        }
        for (const Rule& rule : routine.rules) {
            if (rule.duty.route && whole.routes.contains(*rule.duty.route)) {
                part.routes.try_emplace(*rule.duty.route, whole.route(*rule.duty.route));
            }
        }
        if (const auto ids = lose_leaders(routine, is_gone); !ids.empty()) {
            losses.append(Reply::warning(fmt::format(
                "In the file NPC {} follows nobody in rule {}, since you did not name its leader",
                mark(npc), list_of(ids))));
        }
    }
    for (auto& [key, place] : part.town.places) {
        std::erase_if(place.spots,
                      [&](const Spot& spot) { return spot.owner && is_gone(*spot.owner); });
    }
}

void tidy_town(const Scene& scene, Change& change, Reply& report) {
    std::set<NpcNumber> gone;
    for (const NpcEdit& edit : change.npcs) {
        if (!edit.after) {
            gone.insert(edit.number);
            put(change.routines, scene.town.routines, edit.number, {});
            put(change.conversations, scene.town.conversations, edit.number, {});
            put(change.modes, scene.story.modes, edit.number, {});
        }
    }
    const auto is_gone = [&](std::optional<NpcNumber> npc) { return npc && gone.contains(*npc); };
    for (const auto& [npc, routine] : scene.town.routines) {
        const auto is_bereft = [&](const Rule& rule) { return is_gone(rule.duty.leader); };
        if (!is_gone(npc) && std::ranges::any_of(routine.rules, is_bereft)) {
            Routine& edited =
                *change.routines.emplace_back(Edit<NpcNumber, Routine>{npc, routine}).after;
            report.add(fmt::format("NPC {} now has nobody to follow in rule {}", mark(npc),
                                   list_of(lose_leaders(edited, is_gone))));
        }
    }
    for (const auto& [key, place] : scene.town.places) {
        if (std::ranges::any_of(place.spots, is_gone, &Spot::owner)) {
            change.places.push_back({key, place});
            for (Spot& spot : change.places.back().after->spots) {
                spot.owner = is_gone(spot.owner) ? std::nullopt : spot.owner;
            }
        }
    }
}

} // namespace troupe::commands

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
    // Those who stay on the stage may have the other spots as their poses, or name them.
    for (const Spot& spot : standing.spots) {
        if (place.spots.size() < routines::most_spots && place.spot_named(spot.key) == nullptr &&
            (!spot.owner || place.pose_of(*spot.owner) == nullptr)) {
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

/// A merge never rewinds the story: what the stage has otherwise goes to `kept`.
template <class Record>
void add_missing(const routines::Table<std::string, Record>& standing,
                 const routines::Table<std::string, Record>& guests,
                 std::vector<Edit<std::string, Record>>& edits, std::vector<std::string>& kept) {
    for (const auto& [key, record] : guests) {
        if (!standing.contains(key)) {
            edits.push_back({key, record});
        } else if (standing.at(key) != record) {
            kept.push_back(key);
        }
    }
}

void pick_person(const Scene& whole, NpcNumber npc, Scene& part) {
    if (const auto* known = find_in(whole.town.people, npc)) {
        routines::Person person = *known;
        person.spouse =
            person.spouse && part.cast.contains(*person.spouse) ? person.spouse : std::nullopt;
        part.town.people.emplace(npc, std::move(person));
    }
    if (const auto* given = find_in(whole.story.households, npc)) {
        part.story.households.emplace(npc, *given);
    }
    const auto [home, job] = household_of(npc, whole.town, whole.story);
    for (const std::string& key : {home, job}) {
        if (!key.empty()) {
            part.town.places.try_emplace(key, whole.town.places.at(key));
        }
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
        Routine routine = renumbered(record_in(guest.town.routines, was), numbers);
        for (const Rule& rule : record_in(host.town.routines, npc).rules) {
            rule.is_from_a_habit() ? routine.adopt(rule) : void();
        }
        put(change.routines, host.town.routines, npc, std::move(routine));
        put(change.conversations, host.town.conversations, npc,
            record_in(guest.town.conversations, was));
        if (!host.story.modes.contains(npc)) {
            put(change.modes, host.story.modes, npc, record_in(guest.story.modes, was));
        }
        if (!host.story.households.contains(npc)) {
            put(change.households, host.story.households, npc,
                record_in(guest.story.households, was));
        }
        routines::Person person = record_in(guest.town.people, was);
        person.spouse = person.spouse ? numbers.npcs.at(*person.spouse)
                                      : record_in(host.town.people, npc).spouse;
        put(change.people, host.town.people, npc, std::move(person));
    }
    std::vector<std::string> kept;
    add_missing(host.story.variables, guest.story.variables, change.variables, kept);
    add_missing(host.story.quests, guest.story.quests, change.quests, kept);
    if (!kept.empty()) {
        report.add(fmt::format("The running story keeps its own {}", list_of(kept)));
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
        pick_person(whole, npc, part);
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

std::vector<std::string> variables_by_number(const Scene& scene, NpcNumber npc) {
    const auto& variables = scene.story.variables;
    std::vector<std::string> names;
    if (variables.empty() || !scene.cast.at(npc).key.empty() ||
        scene.cast.with_key(routines::stand_in_key(npc))) {
        return names;
    }
    const std::string start = routines::stand_in_key(npc) + '.';
    for (auto next = variables.lower_bound(start);
         next != variables.end() && next->first.starts_with(start); ++next) {
        names.push_back(next->first);
    }
    return names;
}

void tidy_town(const Scene& scene, Change& change, Reply& report) {
    std::set<NpcNumber> gone;
    std::vector<std::string> unset;
    for (const NpcEdit& edit : change.npcs) {
        if (!edit.after) {
            gone.insert(edit.number);
            put(change.routines, scene.town.routines, edit.number, {});
            put(change.conversations, scene.town.conversations, edit.number, {});
            put(change.modes, scene.story.modes, edit.number, {});
            put(change.people, scene.town.people, edit.number, {});
            put(change.households, scene.story.households, edit.number, {});
            std::ranges::move(variables_by_number(scene, edit.number), std::back_inserter(unset));
        }
    }
    for (const std::string& name : unset) {
        change.variables.push_back({name});
    }
    if (!unset.empty()) {
        report.add("No longer set: " + list_of(unset));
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
    for (const auto& [npc, person] : scene.town.people) {
        if (is_gone(person.spouse) && !is_gone(npc)) {
            routines::Person widowed = person;
            widowed.spouse.reset();
            put(change.people, scene.town.people, npc, std::move(widowed));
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

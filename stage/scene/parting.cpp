#include "stage/scene/parting.hpp"

#include "base/match.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {
namespace {

/// Edits each record that names one who is gone, unless `change` has it already.
void mend_references(const Scene& scene, const kinds::Parting& parting, Change& change,
                     Reply& report) {
    kinds::for_each([&]<class Kind>(Kind) {
        std::set<typename Kind::Key> edited;
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            edited.insert(edited.end(), edit.key);
        }
        for (const auto& [key, record] : Kind::table(scene)) {
            bool is_bereft = false;
            Kind::references(record, Overloaded{[&](NpcNumber npc) {
                                                    is_bereft = is_bereft || parting.is_gone(npc);
                                                },
                                                [](RouteId) {}});
            if (!is_bereft || edited.contains(key)) {
                continue;
            }
            auto mended = record;
            if (std::string line = Kind::part_with(key, mended, parting); !line.empty()) {
                report.append((parting.for_good ? Reply::ok : Reply::warning)(std::move(line)));
            }
            change.put<Kind>(key, Kind::belonging.empty() ? mended : unless_plain(mended));
        }
    });
}

void copy_record(const auto& from, auto& to, const auto& key) {
    if (const auto found = from.find(key); found != from.end()) {
        to.insert(*found);
    }
}

/// Whether the record names an NPC or a script that `part` has, or is set off by one.
template <class Kind>
bool concerns(const typename Kind::Record& record, const Scene& whole, const Scene& part) {
    bool found = false;
    if constexpr (std::is_same_v<Kind, kinds::Triggers>) {
        found = record.event.kind == routines::Event::Kind::cue
                    ? raiser_of(record.event.word, part).has_value()
                    : std::ranges::count(record.event.who, "all") > 0;
    }
    Kind::mentions(record, [&](const auto& each) {
        for_each_mention(each, [&](const Mention& mention) {
            found = found || (mention.of == Mention::Of::script
                                  ? part.town.scripts.contains(mention.word)
                                  : mention.of != Mention::Of::place &&
                                        std::ranges::any_of(npcs_called(whole.cast, mention.word),
                                                            [&](NpcNumber npc) {
                                                                return part.cast.contains(npc);
                                                            }));
        });
    });
    return found;
}

/// Adds the scripts and triggers that have to do with its NPCs, and the scripts and places that
/// those name in turn.
void take_plays_along(const Scene& whole, Scene& part) {
    const MentionVisitor take = [&](const Mention& mention) {
        if (mention.of == Mention::Of::script) {
            copy_record(whole.town.scripts, part.town.scripts, mention.word);
        } else if (mention.of != Mention::Of::npcs) {
            copy_record(whole.town.places, part.town.places, lower_case(mention.word));
        }
    };
    const auto take_concerned = [&]<class Kind>(Kind) {
        for (const auto& entry : Kind::table(whole)) {
            if (!Kind::table(part).contains(entry.first) &&
                concerns<Kind>(entry.second, whole, part)) {
                Kind::table(part).insert(entry);
            }
        }
    };
    const auto size = [&] { return part.town.scripts.size() + part.town.triggers.size(); };
    for (std::size_t taken = SIZE_MAX; std::exchange(taken, size()) != size();) {
        take_concerned(kinds::Scripts{});
        take_concerned(kinds::Triggers{});
        kinds::for_each([&]<class Kind>(Kind) {
            for (const auto& [key, record] : Kind::table(part)) {
                Kind::mentions(record, [&](const auto& each) { for_each_mention(each, take); });
            }
        });
    }
}

} // namespace

void complete_removal(const Scene& scene, Change& change, Reply& report) {
    const std::set<NpcNumber> gone = change.removed<kinds::Npcs>();
    kinds::for_each([&]<class Kind>(Kind) {
        for (const NpcNumber npc : gone) {
            for (auto& key : kinds::leaving_with<Kind>(scene, npc)) {
                change.put<Kind>(std::move(key));
            }
        }
    });
    std::vector<std::string> unset;
    for (const auto& edit : change.of<kinds::Variables>()) {
        unset.push_back(edit.key);
    }
    if (!unset.empty()) {
        report.add("No longer set: " + list_of(unset));
    }
    mend_references(scene, {[&](NpcNumber npc) { return gone.contains(npc); }}, change, report);
}

Excerpt excerpt(const Scene& whole, const std::set<NpcNumber>& chosen) {
    Scene part;
    const Overloaded take_along{
        [&](RouteId route) { copy_record(whole.routes, part.routes, route); },
        [&](kinds::PlaceKey place) { copy_record(whole.town.places, part.town.places, place.key); },
        [](auto) {}};
    for (const NpcNumber npc : chosen) {
        part.cast.exchange(npc, whole.cast.at(npc));
        kinds::for_each([&]<class Kind>(Kind) {
            if constexpr (!Kind::belonging.empty()) {
                copy_record(Kind::table(whole), Kind::table(part), npc);
            }
        });
        const auto [home, job] = household_of(npc, whole.town, whole.story);
        take_along(kinds::PlaceKey{home});
        take_along(kinds::PlaceKey{job});
    }
    kinds::for_each([&]<class Kind>(Kind) {
        for (const auto& [key, record] : Kind::table(part)) {
            Kind::references(record, take_along);
        }
    });
    take_plays_along(whole, part);
    if (!part.town.routines.empty()) {
        part.town.timekeeping.dayparts = whole.town.timekeeping.dayparts;
    }
    Change mending;
    Reply losses;
    mend_references(part, {[&](NpcNumber npc) { return !chosen.contains(npc); }, false}, mending,
                    losses);
    write_for_good(std::move(mending), part);
    for (const std::string& line : broken_names(part).lines) {
        losses.append(Reply::warning("In the file: " + line));
    }
    return {std::move(part), std::move(losses)};
}

} // namespace troupe::stage

#include "stage/scene/merge.hpp"

#include "stage/scene/renaming.hpp"

#include <fmt/format.h>

namespace troupe::stage {
namespace {

/// The number that each of `guests` gets among `residents`. `twin_of` finds the one it replaces.
template <class Kind, class Id = typename Kind::Key>
std::map<Id, Id> renumber(const Scene& host, const Scene& guest, const auto& twin_of,
                          Reply& report) {
    const auto& residents = Kind::table(host);
    const auto& guests = Kind::table(guest);
    std::map<Id, Id> numbers;
    std::vector<std::string> replaced;
    std::vector<std::string> moved;
    std::uint32_t free = 1;
    for (const auto& [id, record] : guests) {
        Id given = id;
        if (const std::optional<Id> twin = twin_of(id)) {
            given = *twin;
            replaced.push_back(fmt::to_string(number(given)));
        } else if (residents.contains(id)) {
            // A guest keeps a number that is free, so none of theirs is given away.
            while (residents.contains(Id{free}) ||
                   (guests.contains(Id{free}) && !twin_of(Id{free}))) {
                ++free;
            }
            given = Id{free++};
        }
        if (given != id) {
            moved.push_back(fmt::format("{} is now {}", number(id), number(given)));
        }
        numbers.emplace(id, given);
    }
    if (!replaced.empty()) {
        report.add(fmt::format("Replaced on the stage: {} {}", Kind::noun, list_of(replaced)));
    }
    if (!moved.empty()) {
        report.add(fmt::format("Renumbered from the file: {} {}", Kind::noun, list_of(moved)));
    }
    return numbers;
}

/// For a route of the guest, an equal one of the host that only NPCs who are being replaced walk.
/// Otherwise every merge of one scene would leave a nameless route behind.
std::map<RouteId, RouteId> deserted_routes(const Scene& host, const Scene& guest) {
    std::set<RouteId> taken;
    for (const auto& [id, npc] : host.cast) {
        if (!guest.cast.with_key(npc.key)) {
            taken.merge(host.routes_of(id));
        }
    }
    std::map<RouteId, RouteId> deserted;
    for (const auto& [id, npc] : guest.cast) {
        const auto twin = host.cast.with_key(npc.key);
        for (const RouteId former : twin ? host.routes_of(*twin) : std::set<RouteId>{}) {
            for (const RouteId route : guest.routes_of(id)) {
                if (host.route(former) == guest.route(route) && !deserted.contains(route) &&
                    taken.insert(former).second) {
                    deserted.emplace(route, former);
                }
            }
        }
    }
    return deserted;
}

/// For a trigger of the guest, one of the host that does the same.
std::map<routines::TriggerId, routines::TriggerId> twin_triggers(const Scene& host,
                                                                 const Scene& guest) {
    std::map<routines::TriggerId, routines::TriggerId> twins;
    std::set<routines::TriggerId> taken;
    for (const auto& [id, trigger] : guest.town.triggers) {
        for (const auto& [own, standing] : host.town.triggers) {
            if (standing.does_as(trigger) && taken.insert(own).second) {
                twins.emplace(id, own);
                break;
            }
        }
    }
    return twins;
}

/// What the guest's keys are on the stage.
struct Renumbering {
    std::map<RouteId, RouteId> routes;
    std::map<NpcNumber, NpcNumber> npcs;
    std::map<routines::TriggerId, routines::TriggerId> triggers;

    void operator()(NpcNumber& npc) const { npc = npcs.at(npc); }
    /// A rule may name a route that is not recorded.
    void operator()(RouteId& route) const {
        route = routes.contains(route) ? routes.at(route) : route;
    }
    void operator()(routines::TriggerId& trigger) const {
        trigger = triggers.contains(trigger) ? triggers.at(trigger) : trigger;
    }
    void operator()(routines::Recollection& memory) const { (*this)(memory.trigger); }
    void operator()(const auto& /*word*/) const {}
};

/// An NPC who is replaced loses what its twin lacks, but for its part in the story.
template <class Kind>
void merge_belongings(const Scene& host, const Scene& guest, const Renumbering& numbers,
                      Change& change) {
    for (const auto& [was, npc] : numbers.npcs) {
        const bool had_one = Kind::table(host).contains(npc);
        auto record = routines::record_in(Kind::table(guest), was);
        Kind::references(record, numbers);
        Kind::inherit(record, routines::record_in(Kind::table(host), npc));
        auto after = unless_plain(std::move(record));
        if (had_one ? Kind::section != kinds::Section::story : after.has_value()) {
            change.put<Kind>(npc, std::move(after));
        }
    }
}

/// Adds to `kept` what the running story has otherwise.
template <class Kind>
void merge_records(const Scene& host, const Scene& guest, const Renumbering& numbers, Merge& result,
                   std::vector<std::string>& kept) {
    std::vector<std::string> replaced;
    for (std::pair<typename Kind::Key, typename Kind::Record> entry : Kind::table(guest)) {
        auto& [key, record] = entry;
        numbers(key);
        Kind::references(record, numbers);
        const auto* standing = routines::find_in(Kind::table(host), key);
        const bool stays = standing != nullptr && Kind::section == kinds::Section::story;
        if constexpr (std::is_same_v<typename Kind::Key, std::string>) {
            if (standing != nullptr && (!stays || *standing != record)) {
                (stays ? kept : replaced).push_back(key);
            }
        }
        if (!stays) {
            if (standing != nullptr) {
                Kind::inherit(record, *standing);
            }
            result.change.put<Kind>(std::move(key), std::move(record));
        }
    }
    if (!replaced.empty()) {
        result.report.add(
            fmt::format("Replaced on the stage: {} {}", Kind::noun, list_of(replaced)));
    }
}

/// Steps may name an NPC by its number, and the variables of one without a key begin with it.
/// Nothing if none has to change.
std::optional<Scene> with_variables_renumbered(const Scene& guest, const Renumbering& numbers,
                                               Reply& report) {
    NewKeys keys;
    for (const auto& [was, npc] : numbers.npcs) {
        if (was != npc) {
            keys.emplace(fmt::to_string(number(was)), fmt::to_string(number(npc)));
        }
        if (was != npc && guest.cast.at(was).key.empty()) {
            keys.emplace(variable_key_of(guest, was), routines::stand_in_key(npc));
        }
    }
    Change change;
    Reply told;
    if (const Verdict objection =
            keys.empty() ? Verdict{} : follow_keys(guest, keys, change, told)) {
        report.append(Reply::warning(
            sentences(objection->fault, "The file's variables keep the old numbers")));
        return std::nullopt;
    }
    if (change.empty()) {
        return std::nullopt;
    }
    report.add(change.of<kinds::Scripts>().empty() && change.of<kinds::Triggers>().empty()
                   ? "The file's variables follow the new numbers"
                   : "The file's variables and steps follow the new numbers");
    Scene renamed = guest;
    write_for_good(std::move(change), renamed);
    return renamed;
}

} // namespace

Merge merge(const Scene& host, const Scene& guest) {
    Merge result;
    result.change.hints = {.fresh_start = true, .recorded = true};
    const auto deserted = deserted_routes(host, guest);
    const auto twin_route = [&](RouteId id) {
        return deserted.contains(id) ? deserted.at(id) : host.route_named(guest.route(id).name);
    };
    const auto twin_npc = [&](NpcNumber id) { return host.cast.with_key(guest.cast.at(id).key); };
    Renumbering numbers{renumber<kinds::Routes>(host, guest, twin_route, result.report),
                        renumber<kinds::Npcs>(host, guest, twin_npc, result.report)};
    const auto renamed = with_variables_renumbered(guest, numbers, result.report);
    const Scene& source = renamed ? *renamed : guest;
    const auto twins = twin_triggers(host, source);
    numbers.triggers = renumber<kinds::Triggers>(
        host, source,
        [&](routines::TriggerId id) {
            return twins.contains(id) ? std::optional{twins.at(id)} : std::nullopt;
        },
        result.report);
    std::vector<std::string> kept;
    kinds::for_each([&]<class Kind>(Kind) {
        if constexpr (Kind::belonging.empty()) {
            merge_records<Kind>(host, source, numbers, result, kept);
        } else {
            merge_belongings<Kind>(host, source, numbers, result.change);
        }
    });
    if (!kept.empty()) {
        result.report.add(fmt::format("The running story keeps its own {}", list_of(kept)));
    }
    return result;
}

} // namespace troupe::stage

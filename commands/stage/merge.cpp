#include "commands/stage/merge.hpp"

#include "commands/stage/town_parts.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routes::number;
using routes::RouteId;

/// The number that each of `guests` gets among `residents`. `twin_of` finds the one it replaces.
template <class Id, class Record>
std::map<Id, Id> renumber(const std::map<Id, Record>& residents, const std::map<Id, Record>& guests,
                          const auto& twin_of, std::string_view noun, Reply& report) {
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
        report.add(fmt::format("Replaced on the stage: {} {}", noun, list_of(replaced)));
    }
    if (!moved.empty()) {
        report.add(fmt::format("Renumbered from the file: {} {}", noun, list_of(moved)));
    }
    return numbers;
}

/// For a route of the guest, an equal one of the host that only NPCs who are being replaced walk.
/// Otherwise every merge of one scene would leave a nameless route behind.
std::map<RouteId, RouteId> deserted_routes(const Scene& host, const Scene& guest) {
    std::set<RouteId> taken;
    for (const auto& [id, npc] : host.cast.members()) {
        if (!guest.cast.with_key(npc.key)) {
            taken.merge(host.routes_of(id));
        }
    }
    std::map<RouteId, RouteId> deserted;
    for (const auto& [id, npc] : guest.cast.members()) {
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

} // namespace

Merge merge(const Scene& host, const Scene& guest) {
    Merge result{.change = {.fresh_start = true}};
    const auto deserted = deserted_routes(host, guest);
    const auto route_ids = renumber(
        host.routes, guest.routes,
        [&](RouteId id) {
            return deserted.contains(id) ? deserted.at(id) : host.route_named(guest.route(id).name);
        },
        "route", result.report);
    const auto npc_numbers = renumber(
        host.cast.members(), guest.cast.members(),
        [&](NpcNumber id) { return host.cast.with_key(guest.cast.at(id).key); }, "NPC",
        result.report);

    for (const auto& [id, route] : guest.routes) {
        result.change.routes.push_back({.id = route_ids.at(id), .after = route, .recorded = true});
    }
    for (auto [id, npc] : guest.cast.members()) {
        npc.route = npc.route ? std::optional{route_ids.at(*npc.route)} : std::nullopt;
        npc.leader = npc.leader ? std::optional{npc_numbers.at(*npc.leader)} : std::nullopt;
        result.change.npcs.push_back({.number = npc_numbers.at(id), .after = std::move(npc)});
    }
    merge_town(host, guest, {npc_numbers, route_ids}, result.change, result.report);
    return result;
}

Excerpt excerpt(const Scene& whole, const std::set<NpcNumber>& chosen) {
    Excerpt part;
    for (const NpcNumber id : chosen) {
        routes::Npc npc = whole.cast.at(id);
        if (npc.route) {
            part.scene.routes.try_emplace(*npc.route, whole.route(*npc.route));
        }
        if (npc.leader && !chosen.contains(*npc.leader)) {
            part.losses.append(Reply::warning(fmt::format(
                "In the file NPC {} follows nobody, since you did not name its leader, NPC {}",
                mark(id), mark(*npc.leader))));
            npc.leader.reset();
        }
        part.scene.cast.exchange(id, std::move(npc));
    }
    pick_town(whole, part.scene, part.losses);
    return part;
}

} // namespace troupe::commands

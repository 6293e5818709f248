#include "commands/stage/change.hpp"

#include <utility>

namespace troupe::commands {
namespace {

routes::Route exchange(routes::Routes& all, routes::RouteId id, routes::Route route) {
    const bool in_use = route != routes::Route{};
    routes::Route previous = std::exchange(all[id], std::move(route));
    if (!in_use) {
        all.erase(id);
    }
    return previous;
}

template <class Key, class Record>
std::optional<Record> exchange(routines::Table<Key, Record>& table, const Key& key,
                               std::optional<Record> record) {
    auto previous = table.extract(key);
    if (record) {
        table.emplace(key, std::move(*record));
    }
    return previous ? std::optional{std::move(previous.mapped())} : std::nullopt;
}

void write_daily_life(Change& change, Scene& scene) {
    for_each_table([&](auto edits, auto table_of, auto /*noun*/) {
        for (auto& edit : change.*edits) {
            edit.before = exchange(table_of(scene), edit.key, edit.after);
        }
    });
    if (change.timekeeping) {
        change.timekeeping->before =
            std::exchange(scene.town.timekeeping, change.timekeeping->after);
    }
    if (change.clock) {
        change.clock->before = std::exchange(scene.story.clock, change.clock->after);
    }
}

/// Calls `edit` with each key of either table, and what `to` has for it or null.
void compare(const auto& from, const auto& to, bool equal_ones_too, const auto& edit) {
    for (const auto& [key, record] : from) {
        if (!to.contains(key)) {
            edit(key, static_cast<decltype(&record)>(nullptr));
        }
    }
    for (const auto& [key, record] : to) {
        if (equal_ones_too || !from.contains(key) || from.at(key) != record) {
            edit(key, &record);
        }
    }
}

template <class Record>
std::optional<Record> copy_of(const Record* record) {
    return record != nullptr ? std::optional{*record} : std::nullopt;
}

Change change_between(const Scene& from, const Scene& to, bool fresh_start) {
    Change change{.fresh_start = fresh_start};
    change.npcs.reserve(fresh_start ? to.cast.members().size() : 0);
    compare(from.routes, to.routes, fresh_start, [&](auto id, const routes::Route* route) {
        change.routes.push_back({.id = id, .after = copy_of(route).value_or(routes::Route{})});
    });
    compare(from.cast.members(), to.cast.members(), fresh_start, [&](auto number, const auto* npc) {
        change.npcs.push_back({.number = number, .after = copy_of(npc)});
    });
    for_each_table([&](auto edits, auto table_of, auto /*noun*/) {
        compare(table_of(from), table_of(to), fresh_start,
                [&](const auto& key, const auto* record) {
                    (change.*edits).push_back({key, copy_of(record)});
                });
    });
    if (from.town.timekeeping != to.town.timekeeping) {
        change.timekeeping = {to.town.timekeeping};
    }
    if (fresh_start || from.story.clock != to.story.clock) {
        change.clock = {to.story.clock};
    }
    return change;
}

} // namespace

std::size_t Change::weight() const {
    std::size_t records = npcs.size() + (timekeeping ? 1 : 0) + (clock ? 1 : 0);
    for (const RouteEdit& edit : routes) {
        records += 1 + edit.after.waypoints.size();
    }
    for (const auto& edit : routines) {
        records += edit.after ? edit.after->rules.size() : 0;
    }
    for_each_table([&](auto edits, auto...) { records += (this->*edits).size(); });
    return records;
}

void write(Change& change, Scene& scene) {
    for (RouteEdit& edit : change.routes) {
        edit.before = exchange(scene.routes, edit.id, edit.after);
    }
    for (NpcEdit& edit : change.npcs) {
        edit.before = scene.cast.exchange(edit.number, edit.after);
    }
    write_daily_life(change, scene);
}

void write_for_good(Change change, Scene& scene) {
    for (RouteEdit& edit : change.routes) {
        exchange(scene.routes, edit.id, std::move(edit.after));
    }
    for (NpcEdit& edit : change.npcs) {
        scene.cast.exchange(edit.number, std::move(edit.after));
    }
    write_daily_life(change, scene);
}

Change reversed(const Change& change) {
    Change reverse{.fresh_start = change.fresh_start, .walk = change.walk};
    for (const RouteEdit& edit : change.routes) {
        reverse.routes.push_back({.id = edit.id, .after = edit.before, .recorded = edit.recorded});
    }
    reverse.npcs.reserve(change.npcs.size());
    for (const NpcEdit& edit : change.npcs) {
        reverse.npcs.push_back({.number = edit.number, .after = edit.before});
    }
    for_each_table([&](auto edits, auto...) {
        for (const auto& edit : change.*edits) {
            (reverse.*edits).push_back({edit.key, edit.before});
        }
    });
    if (change.timekeeping) {
        reverse.timekeeping = {change.timekeeping->before};
    }
    if (change.clock) {
        reverse.clock = {change.clock->before};
    }
    if (change.titles) {
        reverse.titles = {change.titles->before};
    }
    return reverse;
}

Change replacement(const Scene& from, const Scene& to) {
    return change_between(from, to, true);
}

Change difference(const Scene& from, const Scene& to) {
    return change_between(from, to, false);
}

} // namespace troupe::commands

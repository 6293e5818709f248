#include "stage/scene/change.hpp"

#include <utility>

namespace troupe::stage {
namespace {

/// A record that stays keeps its address, since patrols point to their routes.
template <class Table, class Record>
std::optional<Record> exchange_in(Table& table, const auto& key, std::optional<Record> record) {
    if constexpr (requires { table.exchange(key, record); }) {
        return table.exchange(key, std::move(record));
    } else {
        const auto [place, is_new] = table.try_emplace(key);
        auto previous = is_new ? std::nullopt : std::optional{std::move(place->second)};
        if (record) {
            place->second = std::move(*record);
        } else {
            table.erase(place);
        }
        return previous;
    }
}

void write_records(Change& change, Scene& scene, bool keeps_copies) {
    kinds::for_each([&]<class Kind>(Kind) {
        for (Edit<Kind>& edit : change.of<Kind>()) {
            edit.before = exchange_in(Kind::table(scene), edit.key,
                                      keeps_copies ? edit.after : std::exchange(edit.after, {}));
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

Change change_between(const Scene& from, const Scene& to, bool fresh_start) {
    Change change;
    change.hints.fresh_start = fresh_start;
    kinds::for_each([&]<class Kind>(Kind) {
        change.of<Kind>().reserve(fresh_start ? Kind::table(to).size() : 0);
        for (const auto& [key, record] : Kind::table(from)) {
            if (!Kind::table(to).contains(key)) {
                change.put<Kind>(key);
            }
        }
        for (const auto& [key, record] : Kind::table(to)) {
            if (fresh_start || !Kind::table(from).contains(key) ||
                Kind::table(from).at(key) != record) {
                change.put<Kind>(key, record);
            }
        }
    });
    if (from.town.timekeeping != to.town.timekeeping) {
        change.timekeeping = {to.town.timekeeping};
    }
    if (fresh_start || from.story.clock != to.story.clock) {
        change.clock = {to.story.clock};
    }
    return change;
}

template <class Record>
std::optional<Swap<Record>> backwards(const std::optional<Swap<Record>>& swap) {
    return swap ? std::optional{Swap<Record>{swap->before}} : std::nullopt;
}

} // namespace

void Change::add(Change other) {
    kinds::for_each([&]<class Kind>(Kind) {
        std::ranges::move(other.of<Kind>(), std::back_inserter(of<Kind>()));
    });
    const routes::Intent& more = other.hints.intent;
    hints.intent = {hints.intent.placed || more.placed, hints.intent.turned || more.turned,
                    hints.intent.posed || more.posed, hints.intent.assigned || more.assigned};
}

std::size_t Change::weight() const {
    std::size_t records = (timekeeping ? 1 : 0) + (clock ? 1 : 0);
    kinds::for_each([&]<class Kind>(Kind) {
        for (const Edit<Kind>& edit : of<Kind>()) {
            records += 1 + (edit.after ? Kind::weight(*edit.after) : 0);
        }
    });
    return records;
}

void write(Change& change, Scene& scene) {
    write_records(change, scene, true);
}

void write_for_good(Change change, Scene& scene) {
    write_records(change, scene, false);
}

Change reversed(const Change& change) {
    Change reverse;
    kinds::for_each([&]<class Kind>(Kind) {
        reverse.of<Kind>().reserve(change.of<Kind>().size());
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            reverse.of<Kind>().push_back({edit.key, edit.before, {}, edit.incidental});
        }
    });
    reverse.timekeeping = backwards(change.timekeeping);
    reverse.clock = backwards(change.clock);
    reverse.titles = backwards(change.titles);
    reverse.walk = change.walk;
    reverse.hints = {change.hints.fresh_start, change.hints.recorded};
    return reverse;
}

Change replacement(const Scene& from, const Scene& to) {
    return change_between(from, to, true);
}

Change difference(const Scene& from, const Scene& to) {
    return change_between(from, to, false);
}

} // namespace troupe::stage

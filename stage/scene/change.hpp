#pragma once

#include "routes/hints.hpp"
#include "stage/kinds/all.hpp"
#include "stage/scene/scene.hpp"

#include <optional>
#include <set>
#include <vector>

namespace troupe::stage {

using routines::unless_plain;

/// Of one record. Nothing stands for its absence.
template <class Kind>
struct Edit {
    typename Kind::Key key;
    std::optional<typename Kind::Record> after;
    std::optional<typename Kind::Record> before;
    /// It only follows from the rest of the change, and so stands in the way of no undo.
    bool incidental = false;
};

/// Of something that a scene has just one of.
template <class Record>
struct Swap {
    Record after;
    Record before;
};

/// The records that one command touches, each at most once. The command says what they are
/// `after` it, and `write` fills in what they were `before`.
class Change {
public:
    template <class Kind>
    [[nodiscard]] std::vector<Edit<Kind>>& of() {
        return std::get<std::vector<Edit<Kind>>>(edits_);
    }
    template <class Kind>
    [[nodiscard]] const std::vector<Edit<Kind>>& of() const {
        return std::get<std::vector<Edit<Kind>>>(edits_);
    }

    /// Without a record, it removes the one that is there.
    template <class Kind>
    void put(typename Kind::Key key, std::optional<typename Kind::Record> record = std::nullopt) {
        of<Kind>().push_back({std::move(key), std::move(record)});
    }

    /// The keys of the records that it removes.
    template <class Kind>
    [[nodiscard]] std::set<typename Kind::Key> removed() const {
        std::set<typename Kind::Key> keys;
        for (const Edit<Kind>& edit : of<Kind>()) {
            if (!edit.after) {
                keys.insert(keys.end(), edit.key);
            }
        }
        return keys;
    }

    /// Takes over the records of a change that touches none of its own, and what that meant.
    void add(Change other);

    /// How many records it holds, counting each waypoint and rule.
    [[nodiscard]] std::size_t weight() const;
    [[nodiscard]] bool empty() const { return weight() == 0; }
    /// Whether it loads a scene, or takes a load back.
    [[nodiscard]] bool is_load() const { return titles.has_value(); }

    std::optional<Swap<routines::Timekeeping>> timekeeping;
    std::optional<Swap<routines::Clock>> clock;
    /// The names of the scenes that the stage is playing. Only a load has them.
    std::optional<Swap<std::set<std::string>>> titles;
    bool walk = false; ///< Setting the clock is no cut.
    routes::Hints hints;

private:
    template <class... Kinds>
    static std::tuple<std::vector<Edit<Kinds>>...> edits_of(std::tuple<Kinds...>);

    decltype(edits_of(kinds::All{})) edits_;
};

/// For a reply: `NPC 4`, with the key marked.
template <class Kind>
std::string describe_record(const typename Kind::Key& key) {
    return fmt::format("{} {}", Kind::noun, mark(key));
}

/// The same without colours.
template <class Kind>
std::string name_of_record(const typename Kind::Key& key) {
    return without_colours(describe_record<Kind>(key));
}

/// How many records of that kind the scene would have after the change.
template <class Kind>
std::size_t count_after(const Change& change, const Scene& scene) {
    std::size_t records = Kind::table(scene).size();
    for (const Edit<Kind>& edit : change.of<Kind>()) {
        records = records + (edit.after ? 1 : 0) - (Kind::table(scene).contains(edit.key) ? 1 : 0);
    }
    return records;
}

template <class Record>
const Record* address_of(const std::optional<Record>& record) {
    return record ? &*record : nullptr;
}

/// Writes the change, and notes in it what was there.
void write(Change& change, Scene& scene);
/// The same with less copying, where nobody needs the change afterwards.
void write_for_good(Change change, Scene& scene);

/// What takes a change that has been written back again.
Change reversed(const Change& change);

/// The change that turns `from` into `to` and starts all of it anew.
Change replacement(const Scene& from, const Scene& to);
/// The same, but it touches only what differs, and leaves the rest running.
Change difference(const Scene& from, const Scene& to);

} // namespace troupe::stage

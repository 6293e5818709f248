#pragma once

#include "routines/town.hpp"
#include "stage/wording/reply.hpp"

#include <functional>
#include <variant>

namespace troupe::stage::kinds {

using routes::NpcNumber;
using routes::RouteId;

struct PlaceKey {
    std::string_view key;
};
struct DaypartName {
    std::string_view name;
};
/// Something else that a record names.
using Reference = std::variant<NpcNumber, RouteId, PlaceKey, DaypartName>;

/// NPCs whom a scene is to be without.
struct Parting {
    std::function<bool(NpcNumber)> is_gone;
    bool for_good = true; ///< They are removed. Otherwise they are only left out of a file.
};

/// The parts of a scene file, in their order.
enum class Section : std::uint8_t { routes, cast, town, behaviour, story };

constexpr int last_round_of_checks = 2;

/// Describes one kind of record. Diffing, undo, merging, picking, removing, renaming, checking
/// references and saving all follow from it. A kind derives from this, hides what it has otherwise,
/// and adds:
///
/// - `noun`: what a reply calls a record, before its key;
/// - `table(scene)`: its records;
/// - `leaving_with(scene, npc)`, if records with other keys go when an NPC goes: those keys.
template <class ItsKey, class ItsRecord>
struct RecordKind {
    using Key = ItsKey;
    using Record = ItsRecord;

    /// Players and habits change what is in the story too, and a merge never rewinds it.
    static constexpr Section section = Section::behaviour;
    /// If each record belongs to the NPC that is its key: what it is, as in "a routine". It then
    /// goes where that NPC goes, and a plain one is not stored.
    static constexpr std::string_view belonging{};
    /// Flaws of a later round are told later.
    static constexpr int checked_in_round = 0;

    /// Calls `visit` with each alternative of `Reference` that the record has. Numbers are passed
    /// so that a merge can change them. A `visit` that takes only numbers is spared the rest.
    static void references(auto& /*record*/, const auto& /*visit*/) {}
    /// Calls `visit` with each `Condition`, `Action` and `Event` that the record has, so that the
    /// names in them can follow an NPC's key.
    static void mentions(auto& /*record*/, const auto& /*visit*/) {}
    /// Calls `visit` with each position (`Vector`) and each yaw (`double`) that the record has, or
    /// with an optional one, so that a merge can move it.
    static void placements(Record& /*record*/, const auto& /*visit*/) {}
    /// The first version of scene files that can hold the record, but for its `mentions`.
    static int version_for(const Record& /*record*/) { return 1; }
    /// The flaw of naming that in vain.
    static std::string lacking(const Key& /*key*/, Reference /*missing*/) {
        return "That would name something which is not there";
    }
    /// Makes the record do without those who are gone. Returns what to tell of that, or "".
    static std::string part_with(const Key& /*key*/, Record& /*record*/,
                                 const Parting& /*parting*/) {
        return {};
    }
    /// In a merge, the record takes the place of `standing`, and may keep some of it.
    static void inherit(Record& /*record*/, const Record& /*standing*/) {}

    /// Whether nobody who could object to an undo has changed it. Either may be null.
    static bool is_as_left(const Record* now, const Record* left) {
        return now != nullptr && left != nullptr ? *now == *left : now == left;
    }
    /// For a belonging: an undo gives `restored`, which may keep what the story has added between
    /// `left` and `now`.
    static void keep_story(std::optional<Record>& /*restored*/, const Record* /*left*/,
                           const Record* /*now*/) {}
    /// Takes out what players and habits have added, which a copy of the NPC does without.
    static void drop_story(Record& /*record*/) {}
    /// Outside the story: whether players and habits alone have made it.
    static bool is_all_story(const Record& /*record*/) { return false; }

    /// How many records it counts for in the history, beside itself.
    static std::size_t weight(const Record& /*record*/) { return 0; }
    /// Tells the `Scheduler` that the record has changed.
    static void notify(auto& /*scheduler*/, const Key& /*key*/) {}
};

/// The flaw of having `what` for an NPC who is missing.
inline std::string for_nobody(std::string_view what, NpcNumber npc) {
    return fmt::format("There would be {} for NPC {}, who is not there", what, mark(npc));
}

} // namespace troupe::stage::kinds

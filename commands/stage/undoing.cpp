#include "commands/stage/undoing.hpp"

#include "commands/stage/town_parts.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routines::Routine;

/// The rules and the rest that admins have given it.
Routine authored(Routine routine) {
    const auto added = std::erase_if(routine.rules, std::mem_fn(&routines::Rule::is_from_a_habit));
    if (added > 0 || routine.rules.empty()) {
        routine.profiles.clear();
    }
    return routine;
}

template <class Record>
bool is_as_left(const Record* record, const std::optional<Record>& left) {
    if constexpr (std::is_same_v<Record, Routine>) {
        Routine now = authored(record != nullptr ? *record : Routine{});
        const Routine then = authored(left.value_or(Routine{}));
        now.profiles = now.profiles.empty() ? then.profiles : now.profiles;
        return now == then;
    } else {
        return std::is_same_v<Record, routines::Household> ||
               (record != nullptr ? *record == left : !left.has_value());
    }
}

/// `restored`, with the rules that habits have added between `left` and `now`.
Routine with_later_habit_rules(Routine restored, const Routine& left, const Routine& now) {
    for (const routines::Rule& rule : now.rules) {
        if (rule.is_from_a_habit() && left.rule_named(rule.id) == nullptr) {
            restored.adopt(rule);
        }
    }
    return restored;
}

/// Deletes the records of `table` that `is_gone` picks, unless `edits` has them already. It looks
/// at those with one of `keys`, or with null at all.
template <class Key, class Record>
void delete_rest(std::vector<Edit<Key, Record>>& edits, const routines::Table<Key, Record>& table,
                 const std::type_identity_t<std::set<Key>>* keys, const auto& is_gone) {
    std::set<Key> edited;
    for (const auto& edit : edits) {
        edited.insert(edit.key);
    }
    const auto look_at = [&](const Key& key, const Record* record) {
        if (record != nullptr && !edited.contains(key) && is_gone(*record)) {
            edits.push_back({key});
        }
    };
    if (keys != nullptr) {
        for (const Key& key : *keys) {
            look_at(key, routines::find_in(table, key));
        }
        return;
    }
    for (const auto& [key, record] : table) {
        look_at(key, &record);
    }
}

} // namespace

std::optional<std::string> changed_since(const Change& change, const Scene& scene) {
    for (const RouteEdit& edit : change.routes) {
        if (scene.route(edit.id) != edit.after) {
            return fmt::format("route {}", mark(edit.id));
        }
    }
    for (const NpcEdit& edit : change.npcs) {
        if (!is_as_left(scene.cast.contains(edit.number) ? &scene.cast.at(edit.number) : nullptr,
                        edit.after)) {
            return fmt::format("NPC {}", mark(edit.number));
        }
    }
    std::optional<std::string> found;
    for_each_table([&](auto edits, auto table_of, std::string_view noun) {
        using Record = typename std::remove_cvref_t<decltype(table_of(scene))>::mapped_type;
        const bool is_story =
            std::is_same_v<Record, std::string> || std::is_same_v<Record, routines::Quest>;
        for (const auto& edit : change.*edits) {
            if (!found && !(is_story && change.titles) &&
                !is_as_left(routines::find_in(table_of(scene), edit.key), edit.after)) {
                found = fmt::format("{} {}", noun, mark(edit.key));
            }
        }
    });
    const bool clock_changed =
        (change.clock && change.clock->after != scene.story.clock) ||
        (change.timekeeping && change.timekeeping->after != scene.town.timekeeping);
    return clock_changed ? "the clock" : found;
}

Change undoing_of(const Change& change, const Scene& scene) {
    Change reverse = reversed(change);
    std::set<NpcNumber> removed;
    for (const NpcEdit& edit : reverse.npcs) {
        if (!edit.after) {
            removed.insert(edit.number);
        }
    }
    // A load has every record of the story before it.
    const bool is_load = change.titles.has_value();
    for (std::size_t index = 0; index < reverse.routines.size(); ++index) {
        auto& [npc, after, before] = reverse.routines[index];
        if (!is_load && !removed.contains(npc)) {
            after = unless_plain(with_later_habit_rules(
                after.value_or(Routine{}), change.routines[index].after.value_or(Routine{}),
                routines::record_in(scene.town.routines, npc)));
        }
    }
    const auto* owners = is_load ? nullptr : &removed;
    const auto any = [](const auto& /*record*/) { return true; };
    delete_rest(reverse.households, scene.story.households, owners, any);
    delete_rest(reverse.modes, scene.story.modes, owners, any);
    delete_rest(reverse.routines, scene.town.routines, owners,
                [](const Routine& routine) { return authored(routine) == Routine{}; });
    std::set<std::string> variables;
    for (const NpcNumber npc : removed) {
        for (std::string& name : variables_by_number(scene, npc)) {
            variables.insert(std::move(name));
        }
    }
    delete_rest(reverse.variables, scene.story.variables, is_load ? nullptr : &variables, any);
    if (is_load) {
        delete_rest(reverse.quests, scene.story.quests, nullptr, any);
    }
    return reverse;
}

} // namespace troupe::commands

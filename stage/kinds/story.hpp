#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe {

inline std::string mark(const routines::Recollection& key) {
    if (!key.variable.empty()) {
        return mark(key.character + ':' + key.variable);
    }
    return fmt::format("of trigger {}{}", mark(key.trigger),
                       key.character.empty() ? "" : " for " + mark(key.character));
}

} // namespace troupe

namespace troupe::stage::kinds {

template <class Key, class Record>
struct StoryKind : RecordKind<Key, Record> {
    static constexpr Section section = Section::story;
};

struct Variables : StoryKind<std::string, std::string> {
    static constexpr std::string_view noun = "variable";

    static auto& table(auto& scene) { return scene.story.variables; }
    static void notify(auto& scheduler, const Key& name) { scheduler.note_variable(name); }

    /// Those that begin with `npc`, the NPC's number and a dot.
    static std::vector<Key> named_after(const auto& scene, NpcNumber npc) {
        const std::string start = routines::stand_in_key(npc) + '.';
        std::vector<Key> names;
        for (auto next = table(scene).lower_bound(start);
             next != table(scene).end() && next->first.starts_with(start); ++next) {
            names.push_back(next->first);
        }
        return names;
    }

    /// Those of an NPC without a key go with it, or the next with its number would inherit them.
    static std::vector<Key> leaving_with(const auto& scene, NpcNumber npc) {
        const bool owns_them = !table(scene).empty() && scene.cast.at(npc).key.empty() &&
                               !scene.cast.with_key(routines::stand_in_key(npc));
        return owns_them ? named_after(scene, npc) : std::vector<Key>{};
    }
};

struct Quests : StoryKind<std::string, routines::Quest> {
    static constexpr std::string_view noun = "quest";

    static auto& table(auto& scene) { return scene.story.quests; }
    static void notify(auto& scheduler, const Key& id) { scheduler.note_quest(id); }
};

struct Modes : StoryKind<NpcNumber, std::string> {
    static constexpr std::string_view noun = "the profile of NPC";
    static constexpr std::string_view belonging = "a profile";

    static auto& table(auto& scene) { return scene.story.modes; }
    static void notify(auto& scheduler, NpcNumber npc) { scheduler.note_npc(npc); }
};

struct Households : StoryKind<NpcNumber, routines::Household> {
    static constexpr std::string_view noun = "the home and job of NPC";
    static constexpr std::string_view belonging = "a home";

    static auto& table(auto& scene) { return scene.story.households; }
    static void notify(auto& scheduler, NpcNumber npc) { scheduler.drop_plan(npc); }
    /// What habits give out stands in the way of no undo.
    static bool is_as_left(const Record* /*now*/, const Record* /*left*/) { return true; }
};

struct Memories : StoryKind<routines::Recollection, std::string> {
    static constexpr std::string_view noun = "the memory";
    static auto& table(auto& scene) { return scene.story.memories; }
    static int version_for(const Record& /*value*/) { return 2; }
    static void notify(auto& scheduler, const Key& key) {
        scheduler.note_variable(key.character + ':' + key.variable);
    }
};

} // namespace troupe::stage::kinds

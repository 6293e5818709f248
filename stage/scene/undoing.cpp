#include "stage/scene/undoing.hpp"

namespace troupe::stage {
namespace {

using routines::find_in;

/// Deletes what the story has made of that kind, unless `reverse` has it already: after a load all
/// of it, and otherwise what goes with the NPCs who are `removed`.
template <class Kind>
void delete_story(Change& reverse, const Scene& scene, const std::set<NpcNumber>& removed) {
    std::set<typename Kind::Key> keys;
    for (const NpcNumber npc : removed) {
        std::ranges::move(kinds::leaving_with<Kind>(scene, npc), std::inserter(keys, keys.end()));
    }
    if (reverse.is_load()) {
        for (const auto& [key, record] : Kind::table(scene)) {
            keys.insert(keys.end(), key);
        }
    }
    for (const Edit<Kind>& edit : reverse.of<Kind>()) {
        keys.erase(edit.key);
    }
    for (const auto& key : keys) {
        if (Kind::section == kinds::Section::story ||
            Kind::is_all_story(Kind::table(scene).at(key))) {
            reverse.put<Kind>(key);
        }
    }
}

} // namespace

std::optional<std::string> changed_since(const Change& change, const Scene& scene) {
    const bool clock_changed =
        (change.clock && change.clock->after != scene.story.clock) ||
        (change.timekeeping && change.timekeeping->after != scene.town.timekeeping);
    std::optional<std::string> found;
    kinds::for_each([&]<class Kind>(Kind) {
        if (!found && clock_changed && Kind::section >= kinds::Section::town) {
            found = "the clock";
        }
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            if (!found && !edit.incidental &&
                !(Kind::section == kinds::Section::story && change.is_load()) &&
                !Kind::is_as_left(find_in(Kind::table(scene), edit.key), address_of(edit.after))) {
                found = describe_record<Kind>(edit.key);
            }
        }
    });
    return found;
}

Change undoing_of(const Change& change, const Scene& scene) {
    Change reverse = reversed(change);
    const std::set<NpcNumber> removed = reverse.removed<kinds::Npcs>();
    kinds::for_each([&]<class Kind>(Kind) {
        if constexpr (!Kind::belonging.empty()) {
            auto left = change.of<Kind>().begin();
            for (auto& [npc, after, before, incidental] : reverse.of<Kind>()) {
                // A load has every record of the story before it.
                if (!change.is_load() && !removed.contains(npc)) {
                    Kind::keep_story(after, address_of(left->after),
                                     find_in(Kind::table(scene), npc));
                }
                ++left;
            }
        }
        delete_story<Kind>(reverse, scene, removed);
    });
    return reverse;
}

} // namespace troupe::stage

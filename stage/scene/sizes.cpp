#include "stage/scene/sizes.hpp"

#include <map>

namespace troupe::stage {

namespace {

using namespace routines;

std::string mebibytes(std::size_t bytes) {
    return mark(bytes / 1024 / 1024) + " MiB";
}

std::optional<std::string> too_many_steps(const Change& change, const Scene& scene) {
    if (change.of<kinds::Scripts>().empty()) {
        return std::nullopt;
    }
    std::size_t bytes = 0;
    for (const auto& [name, script] : scene.town.scripts) {
        bytes += script.bytes;
    }
    for (const auto& edit : change.of<kinds::Scripts>()) {
        bytes = bytes + (edit.after ? edit.after->bytes : 0) -
                record_in(scene.town.scripts, edit.key).bytes;
    }
    if (bytes <= most_bytes_of_steps) {
        return std::nullopt;
    }
    return fmt::format("The steps of all scripts can take {}, so that the scene can be loaded",
                       mebibytes(most_bytes_of_steps));
}

std::optional<std::string> too_many_memories(const Change& change, const Scene& scene) {
    if (change.of<kinds::Memories>().empty()) {
        return std::nullopt;
    }
    const Memories& memories = scene.story.memories;
    std::size_t bytes = memories.bytes();
    std::map<std::string, std::size_t> new_variables;
    for (const auto& [key, after, before, incidental] : change.of<kinds::Memories>()) {
        const std::string* standing = find_in(memories, key);
        bytes = bytes + (after ? Memories::bytes_of(key, *after) : 0) -
                (standing != nullptr ? Memories::bytes_of(key, *standing) : 0);
        if (after && standing == nullptr && !key.character.empty()) {
            new_variables[key.character] += key.variable.empty() ? 0 : 1;
        }
    }
    std::size_t characters = memories.characters();
    for (const auto& [character, more] : new_variables) {
        const Memories::Range known = memories.of(character);
        characters += known.empty() ? 1 : 0;
        if (more + static_cast<std::size_t>(std::ranges::count_if(
                       known, [](const auto& entry) { return !entry.first.variable.empty(); })) >
            most_memories_each) {
            return fmt::format("A player can have {}, and {} has them",
                               count(most_memories_each, "variable"), mark(character));
        }
    }
    const std::string advice = mark("/npc forget <player>") + " makes room";
    if (characters > most_characters) {
        return sentences("NPCs can remember " + count(most_characters, "player"), advice);
    }
    if (bytes > most_bytes_of_memories) {
        return sentences(
            fmt::format("What NPCs remember can take {}, so that the story can be loaded",
                        mebibytes(most_bytes_of_memories)),
            advice);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> too_large_after(const Change& change, const Scene& scene) {
    if (count_after<kinds::Scripts>(change, scene) > most_scripts) {
        return "A scene can have " + count(most_scripts, "script");
    }
    if (count_after<kinds::Triggers>(change, scene) > most_triggers) {
        return "A scene can have " + count(most_triggers, "trigger");
    }
    const auto steps = too_many_steps(change, scene);
    return steps ? steps : too_many_memories(change, scene);
}

} // namespace troupe::stage

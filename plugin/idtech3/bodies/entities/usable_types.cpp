#include "plugin/idtech3/bodies/entities/usable_types.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3 {
namespace {

// What is left for the game: its players' sabers, its vehicles, and those who have yet to join.
constexpr int spare_models = 32;
constexpr int spare_sounds = 48;
constexpr std::size_t spare_bytes = 2000;
constexpr std::size_t most_skeletons = 8; // The game has 16, and does not check.

/// The animation file that a model's header names. Empty for people, who all share one.
std::string skeleton_of(const Engine& engine, const std::string& model) {
    constexpr std::size_t start = 72;
    constexpr std::size_t size = 64;
    std::string header =
        engine.read_file("models/players/" + model + "/model.glm", start + size).value_or("");
    header.resize(start + size + 1);
    std::string skeleton = lower_case(&header[start]);
    return skeleton.find("players/_humanoid/") != std::string::npos ? "" : skeleton;
}

/// The game ends the map for a skeleton whose list of animations is missing or too long.
bool has_animations(const Engine& engine, const std::string& skeleton) {
    constexpr std::size_t longest = 59'998;
    const std::string path = skeleton.substr(0, skeleton.rfind('/')) + "/animation.cfg";
    const std::size_t size = engine.read_file(path, longest + 1).value_or("").size();
    return size > 0 && size <= longest;
}

} // namespace

bool UsableTypes::has(const std::string& model) const {
    return types_.contains(lower_case(model));
}

std::string UsableTypes::default_type() const {
    const std::string usual{engine_.spec().default_model};
    return types_.empty() || has(usual) ? usual : types_.begin()->first;
}

std::string UsableTypes::admit(const std::string& type) {
    const NpcSpec& npcs = *engine_.spec().npcs;
    if (engine_.free_places(npcs.models) <= spare_models ||
        engine_.free_configstring_bytes() <= spare_bytes) {
        return "the game's list of models is nearly full";
    }
    if (engine_.free_places(engine_.spec().sound.table) <= spare_sounds) {
        return "the game's list of sounds is nearly full";
    }
    if (const std::string skeleton = skeleton_of(engine_, types_.at(type)); !skeleton.empty()) {
        if (!has_animations(engine_, skeleton)) {
            return "its skeleton's animation.cfg is missing, empty or too long";
        }
        if (!skeletons_.contains(skeleton) && skeletons_.size() == most_skeletons) {
            return "a map can have only " + std::to_string(most_skeletons) +
                   " kinds of droid and beast";
        }
        skeletons_.insert(skeleton);
    }
    admitted_.insert(type);
    return "";
}

UsableTypes::Choice UsableTypes::choose(const std::string& model) {
    const std::string wanted = has(model) ? lower_case(model) : default_type();
    Choice choice;
    if (has(wanted) && !admitted_.contains(wanted) && !refused_.contains(wanted)) {
        if (const std::string reason = admit(wanted); !reason.empty()) {
            refused_.insert(wanted);
            choice.refusal =
                "The model " + wanted + " cannot be shown until the next map: " + reason;
        }
    }
    if (admitted_.contains(wanted)) {
        choice.type = wanted;
    } else if (!admitted_.empty()) {
        choice.type = admitted_.contains(default_type()) ? default_type() : *admitted_.begin();
    }
    return choice;
}

void UsableTypes::discard(const std::string& type) {
    types_.erase(type);
    admitted_.erase(type);
}

} // namespace troupe::idtech3

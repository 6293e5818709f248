#pragma once

#include "stage/stage.hpp"

#include <nlohmann/json.hpp>

namespace troupe::plugin {

using Json = nlohmann::ordered_json;

struct JsonMember {
    const char* name;
    mutable Json value; ///< So that it can be moved out of a list in braces.
};

/// Unlike `Json::object`, it copies no value. Some topics are asked for ten times a second.
inline Json object_of(std::initializer_list<JsonMember> members) {
    Json::object_t object;
    object.reserve(members.size());
    for (const JsonMember& member : members) {
        object.emplace_back(member.name, std::move(member.value));
    }
    return object;
}

/// Of what `convert` makes of each item.
Json array_of(const auto& items, const auto& convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

/// A whole one has no `.0`, so that a host may read it as an integer.
inline Json number_json(double value) {
    return value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// What admins have laid down. It changes only with the stage's revisions.
Json stage_json(const stage::Stage& stage);
/// What changes from frame to frame.
Json live_json(const stage::Stage& stage);

/// One NPC's week in that profile, or without one in its active profile.
Json week_json(const stage::Stage& stage, routes::NpcNumber npc, std::string_view profile);
/// Those of all NPCs that have a routine.
Json weeks_json(const stage::Stage& stage, std::string_view profile);

} // namespace troupe::plugin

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

/// Of what `convert` makes of each of the `most` first items.
Json array_of(const auto& items, const auto& convert, std::size_t most = SIZE_MAX) {
    Json array = Json::array();
    for (auto item = std::begin(items); item != std::end(items) && array.size() < most; ++item) {
        array.push_back(convert(*item));
    }
    return array;
}

/// A whole one has no `.0`, so that a host may read it as an integer.
inline Json number_json(double value) {
    const bool is_integer = value == std::trunc(value) && std::abs(value) < 0x1p63;
    return is_integer ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

inline Json position_json(Vector position) {
    return {number_json(position.x), number_json(position.y), number_json(position.z)};
}

/// What admins have laid down, with the `most` first NPCs. It changes only with the stage's
/// revisions.
Json stage_json(const stage::Stage& stage, std::size_t most);
/// What changes from frame to frame: of the `most` first NPCs, and of all who have a body.
Json live_json(const stage::Stage& stage, std::size_t most);
Json revisions_json(const stage::Stage& stage);
/// What has been said and mimed after the entry with that serial.
Json talk_json(stage::Stage& stage, std::uint64_t after);
Json script_json(const routines::Script& script);

/// One NPC's week in that profile, or without one in its active profile.
Json week_json(const stage::Stage& stage, routes::NpcNumber npc, std::string_view profile);
/// Those of the `most` first NPCs with a routine whose numbers come `after` that one.
Json weeks_json(const stage::Stage& stage, std::string_view profile, routes::NpcNumber after,
                std::size_t most);

} // namespace troupe::plugin

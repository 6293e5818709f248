#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct Conversations : RecordKind<NpcNumber, routines::Conversation> {
    static constexpr std::string_view noun = "the talk of NPC";
    static constexpr std::string_view belonging = "talk";

    static auto& table(auto& scene) { return scene.town.conversations; }
};

} // namespace troupe::stage::kinds

#pragma once

#include "stage/kinds/conversations.hpp"
#include "stage/kinds/npcs.hpp"
#include "stage/kinds/people.hpp"
#include "stage/kinds/places.hpp"
#include "stage/kinds/routes.hpp"
#include "stage/kinds/routines.hpp"
#include "stage/kinds/scripts.hpp"
#include "stage/kinds/story.hpp"

#include <tuple>

namespace troupe::stage::kinds {

/// Every kind of record, in the order of replies, of flaws, and of the lines in a section of a
/// file. A new one goes last.
using All = std::tuple<Routes, Npcs, Places, Routines, Conversations, Variables, Quests, Modes,
                       People, Households, Scripts, Triggers, Memories>;

/// Calls `visit` with a value of each kind.
void for_each(const auto& visit) {
    std::apply([&](auto... kind) { (visit(kind), ...); }, All{});
}

/// The keys of the records that go when the NPC does.
template <class Kind>
std::vector<typename Kind::Key> leaving_with(const auto& scene, NpcNumber npc) {
    if constexpr (!Kind::belonging.empty()) {
        return Kind::table(scene).contains(npc) ? std::vector{npc} : std::vector<NpcNumber>{};
    } else if constexpr (requires { Kind::leaving_with(scene, npc); }) {
        return Kind::leaving_with(scene, npc);
    } else {
        return {};
    }
}

} // namespace troupe::stage::kinds

#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct Conversations : RecordKind<NpcNumber, routines::Conversation> {
    static constexpr std::string_view noun = "the talk of NPC";
    static constexpr std::string_view belonging = "talk";

    static auto& table(auto& scene) { return scene.town.conversations; }

    static int version_for(const Record& conversation) {
        return std::ranges::all_of(
                   conversation.menu,
                   [](const routines::Exchange& entry) { return entry.page.empty(); })
                   ? 1
                   : 2;
    }
    static void mentions(auto& conversation, const auto& visit) {
        for (auto* list : {&conversation.cases, &conversation.menu}) {
            for (auto& exchange : *list) {
                visit(exchange.condition);
                std::ranges::for_each(exchange.actions, visit);
            }
        }
        std::ranges::for_each(conversation.otherwise, visit);
    }
};

} // namespace troupe::stage::kinds

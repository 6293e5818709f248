#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct People : RecordKind<NpcNumber, routines::Person> {
    static constexpr std::string_view noun = "the life of NPC";
    static constexpr std::string_view belonging = "a life";
    static constexpr Section section = Section::town;
    static constexpr int checked_in_round = 1;

    static auto& table(auto& scene) { return scene.town.people; }
    static void notify(auto& scheduler, NpcNumber npc) { scheduler.drop_plan(npc); }

    static void references(auto& person, const auto& visit) {
        if (person.spouse) {
            visit(*person.spouse);
        }
        if constexpr (std::is_invocable_v<decltype(visit), PlaceKey>) {
            for (const std::string* place : {&person.household.home, &person.household.job}) {
                if (!place->empty()) {
                    visit(PlaceKey{*place});
                }
            }
        }
    }

    static std::string lacking(NpcNumber npc, Reference missing) {
        const auto* place = std::get_if<PlaceKey>(&missing);
        return place == nullptr ? for_nobody("a spouse", std::get<NpcNumber>(missing))
                                : fmt::format("NPC {} would live or work at {}, which is not there",
                                              mark(npc), mark(place->key));
    }

    static std::string part_with(NpcNumber /*npc*/, Record& person, const Parting& /*parting*/) {
        person.spouse.reset();
        return {};
    }

    static void inherit(Record& person, const Record& standing) {
        person.spouse = person.spouse ? person.spouse : standing.spouse;
    }
};

} // namespace troupe::stage::kinds

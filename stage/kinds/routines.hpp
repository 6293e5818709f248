#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

/// The rules that habits have added to a routine are part of the story.
struct Routines : RecordKind<NpcNumber, routines::Routine> {
    static constexpr std::string_view noun = "the routine of NPC";
    static constexpr std::string_view belonging = "a routine";

    static auto& table(auto& scene) { return scene.town.routines; }
    static std::size_t weight(const Record& routine) { return routine.rules.size(); }
    static void notify(auto& scheduler, NpcNumber npc) { scheduler.note_npc(npc); }

    static void references(auto& routine, const auto& visit) {

        if constexpr (std::is_invocable_v<decltype(visit), PlaceKey>) {
            routine.for_each_place([&](std::string_view key) { visit(PlaceKey{key}); });
            for (const std::string_view name : routine.dayparts()) {
                visit(DaypartName{name});
            }
        }
        for (auto& rule : routine.rules) {
            if (has_leader(rule)) {
                visit(*rule.duty.leader);
            }
            if (rule.duty.route) {
                visit(*rule.duty.route);
            }
        }
    }

    static void mentions(auto& routine, const auto& visit) {
        for (auto& rule : routine.rules) {
            visit(rule.condition);
        }
    }

    static void placements(Record& routine, const auto& visit) {
        const auto visit_all = [&](auto& steps) {
            for (auto& step : steps) {
                visit(step.destination.look.position);
                visit(step.destination.look.yaw);
            }
        };
        visit_all(routine.rules);
        visit_all(routine.moves);
    }

    static void drop_story(Record& routine) {
        std::erase_if(routine.rules, std::mem_fn(&routines::Rule::is_from_a_habit));
    }

    static std::string lacking(NpcNumber npc, Reference missing);
    static std::string part_with(NpcNumber npc, Record& routine, const Parting& parting);
    static void inherit(Record& routine, const Record& standing);
    static bool is_as_left(const Record* now, const Record* left);
    static void keep_story(std::optional<Record>& restored, const Record* left, const Record* now);
    static bool is_all_story(const Record& routine);

private:
    static bool has_leader(const routines::Rule& rule) {
        return rule.duty.leader && rule.duty.leader != routines::nobody;
    }
};

} // namespace troupe::stage::kinds

#include "commands/nouns/routine.hpp"
#include "plugin/inspect/topics.hpp"
#include "routines/grid/grid.hpp"
#include "routines/spelling.hpp"

namespace troupe::plugin {
namespace {

using namespace commands;
using namespace routines;

Json options_json(const WrittenOptions& options) {
    Json members = Json::object();
    for (const auto& [syntax, value] : options) {
        members[std::string{syntax->name}] = words_of(value);
    }
    return members;
}

Json rule_id_json(const Rule* rule) {
    return rule != nullptr ? Json(rule->id) : Json();
}

Json stretch_json(const Stretch& stretch) {
    return object_of({{"from", stretch.from.count()},
                      {"rule", rule_id_json(stretch.rule)},
                      {"held", stretch.held}});
}

Json cell_json(const Routine& routine, const Cell& cell) {
    return object_of(
        {{"rule", rule_id_json(cell.rule)},
         {"stretches", array_of(cell.stretches, stretch_json)},
         {"advanced", array_of(cell.advanced, rule_id_json)},
         {"moves",
          array_of(cell.moves, [&](const QuestMove* move) { return move - routine.moves.data(); })},
         {"conflict", cell.conflict}});
}

Json move_json(const QuestMove& move) {
    return object_of(
        {{"quest", move.quest}, {"step", move.step}, {"place", move.destination.place}});
}

} // namespace

Json week_json(const Stage& stage, routes::NpcNumber npc, std::string_view profile) {
    const Scene& scene = stage.scene();
    const Routine& routine = record_in(scene.town.routines, npc);
    profile = routine.has_profile(profile)
                  ? profile
                  : std::string_view{active_profile(routine, scene.story, npc)};
    const Fallback& fallback = routine.fallback_of(profile);
    const auto rule_json = [&](const Rule* rule) {
        return object_of({{"id", rule->id},
                          {"advanced", fit_of(*rule, scene.town.timekeeping) == Fit::advanced},
                          {"words", describe_rule(*rule)},
                          {"options", options_json(options_of(rule_options(), *rule))}});
    };
    const auto row_json = [&](const auto& row) {
        return array_of(row, [&](const Cell& cell) { return cell_json(routine, cell); });
    };
    const bool has_rules = !routine.rules.empty() || !routine.moves.empty();
    return object_of(
        {{"npc", number(npc)},
         {"profile", profile},
         {"follows_routine", scene.cast.at(npc).follows_routine},
         {"fallback",
          object_of({{"kind", fallback_words.at(static_cast<std::size_t>(fallback.kind))},
                     {"place", fallback.place}})},
         {"rules", array_of(by_rank(routine, profile), rule_json)},
         {"moves", array_of(routine.moves, move_json)},
         {"flags", routine.rules.empty() ? Words{} : flags_of(stage.scheduler().facts(), routine)},
         {"cells", has_rules
                       ? array_of(grid_of(routine, profile, stage.scheduler().facts()), row_json)
                       : Json()}});
}

Json weeks_json(const Stage& stage, std::string_view profile, routes::NpcNumber after,
                std::size_t most) {
    Json weeks = Json::array();
    for (const auto& [npc, routine] : stage.scene().town.routines) {
        if (npc > after && weeks.size() < most) {
            weeks.push_back(week_json(stage, npc, profile));
        }
    }
    return weeks;
}

} // namespace troupe::plugin

#include "base/match.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/route.hpp"
#include "commands/nouns/script.hpp"
#include "commands/nouns/steps.hpp"
#include "commands/nouns/trigger.hpp"
#include "plugin/inspect/topics.hpp"

namespace troupe::plugin {
namespace {

using namespace commands;

template <class Id>
Json id_json(std::optional<Id> id) {
    return id ? Json(number(*id)) : Json();
}

Json waypoint_json(const routes::Waypoint& waypoint) {
    return object_of({{"id", waypoint.id.value},
                      {"pos", position_json(waypoint.position)},
                      {"dwell", waypoint.dwell == TimeRange{} ? "" : time_words(waypoint.dwell)},
                      {"emote", waypoint.word_for("emote")},
                      {"say", waypoint.word_for("say")},
                      {"words", write_for_file(options_of(waypoint_options(), waypoint))}});
}

Json route_json(const routes::Routes::value_type& entry) {
    const auto& [id, route] = entry;
    return object_of({{"id", number(id)},
                      {"name", route.name},
                      {"mode", word_of(route.mode)},
                      {"waypoints", array_of(route.waypoints, waypoint_json)}});
}

Json spot_json(const routines::Spot& spot) {
    return object_of({{"key", spot.key},
                      {"pos", position_json(*spot.look.position)},
                      {"for", id_json(spot.owner)}});
}

Json place_json(const std::pair<const std::string, routines::Place>& entry) {
    const auto& [key, place] = entry;
    return object_of({{"key", key},
                      {"name", place.name},
                      {"pos", position_json(place.centre.position)},
                      {"radius", place.radius},
                      {"tags", place.tags},
                      {"spots", array_of(place.spots, spot_json)}});
}

Json npc_json(const Stage& stage, NpcNumber id, const routes::Npc& npc) {
    const routines::Routine& routine = routines::record_in(stage.scene().town.routines, id);
    return object_of({{"number", number(id)},
                      {"key", npc.key},
                      {"name", npc.name},
                      {"model", npc.model},
                      {"pose", npc.pose},
                      {"follows_routine", npc.follows_routine},
                      {"mark", position_json(npc.mark.position)},
                      {"route", id_json(npc.duty.route)},
                      {"activity", without_colours(describe_activity(stage.live(), id))},
                      {"groups", npc.groups},
                      {"rules", routine.rules.size()},
                      {"profiles", routine.profiles},
                      {"profile", active_profile(routine, stage.scene().story, id)}});
}

Json daypart_json(const routines::Daypart& daypart) {
    return object_of({{"name", daypart.name}, {"start", daypart.start.count()}});
}

Json script_summary_json(const std::pair<const std::string, routines::Script>& entry) {
    const auto& [name, script] = entry;
    return object_of({{"name", name},
                      {"steps", script.steps.size()},
                      {"repeats", script.repeats},
                      {"picks", script.picks}});
}

Json trigger_json(const std::pair<const routines::TriggerId, routines::Trigger>& entry) {
    return object_of({{"id", number(entry.first)},
                      {"words", trigger_words(entry.second)},
                      {"enabled", entry.second.enabled}});
}

/// Only for a step that takes NPCs somewhere.
Json walk_json(const routes::Action& action) {
    constexpr std::array walks{"goto", "pass", "jump", "appear", "surround"};
    if (std::ranges::count(walks, action.name) == 0) {
        return {};
    }
    Json to = match(
        action.where, [](const Vector& position) { return position_json(position); },
        [](const Placement& place) { return position_json(place.position); },
        [](const std::string& name) { return Json(name); }, [](const auto&) { return Json(); });
    return object_of({{"who", action.who}, {"to", std::move(to)}});
}

} // namespace

Json stage_json(const Stage& stage, std::size_t most) {
    const Scene& scene = stage.scene();
    const auto cast_entry_json = [&](const auto& entry) {
        return npc_json(stage, entry.first, entry.second);
    };
    return object_of({{"map", stage.map()},
                      {"titles", stage.titles()},
                      {"npc_count", scene.cast.size()},
                      {"npcs", array_of(scene.cast, cast_entry_json, most)},
                      {"routes", array_of(scene.routes, route_json)},
                      {"places", array_of(scene.town.places, place_json, most)},
                      {"scripts", array_of(scene.town.scripts, script_summary_json)},
                      {"triggers", array_of(scene.town.triggers, trigger_json)},
                      {"dayparts", array_of(scene.town.timekeeping.dayparts, daypart_json)},
                      {"emotes", array_of(stage.limits().world.emotes(),
                                          [](const auto& entry) { return entry.first; })}});
}

Json script_json(const routines::Script& script) {
    return array_of(script.steps, [](const routines::SharedStep& step) {
        return object_of({{"words", typed_step(*step.step)}, {"walk", walk_json(step->action)}});
    });
}

} // namespace troupe::plugin

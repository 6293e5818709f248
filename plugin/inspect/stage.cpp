#include "base/match.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/route.hpp"

#include "plugin/inspect/topics.hpp"

namespace troupe::plugin {
namespace {

using namespace commands;

template <class Id>
Json id_json(std::optional<Id> id) {
    return id ? Json(number(*id)) : Json();
}

Json position_json(Vector position) {
    return {number_json(position.x), number_json(position.y), number_json(position.z)};
}

Json waypoint_json(const routes::Waypoint& waypoint) {
    return object_of({{"pos", position_json(waypoint.position)},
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
                      {"tags", place.tags},
                      {"spots", array_of(place.spots, spot_json)}});
}

Json npc_json(const Stage& stage, NpcNumber id, const routes::Npc& npc) {
    const routines::Routine& routine = routines::record_in(stage.scene().town.routines, id);
    return object_of({{"number", number(id)},
                      {"key", npc.key},
                      {"name", npc.name},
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

bool is_stalled(const routes::NpcState& state) {
    return match(
        state.stack.activity(routes::Level::top),
        [](const routes::Patrol& patrol) {
            return std::holds_alternative<routes::Patrol::Stalled>(patrol.phase);
        },
        [](const routes::Travel& travel) { return travel.stalled.has_value(); },
        [](const routes::Follow& follow) { return follow.stalls > 1; },
        [](const auto&) { return false; });
}

const char* state_of(const routes::NpcState& state) {
    if (!state.is_active()) {
        return "away";
    }
    if (is_stalled(state)) {
        return "stalled";
    }
    return state.presence == routes::Presence::distant ? "distant" : "present";
}

Json whereabouts_json(const routes::NpcState& state, Vector position) {
    const bool there = state.has_reached_errand();
    return object_of({{"number", number(state.npc)},
                      {"pos", position_json({std::round(position.x), std::round(position.y),
                                             std::round(position.z)})},
                      {"state", state_of(state)},
                      {"place", there ? std::string_view{state.errand()->place} : ""}});
}

} // namespace

Json stage_json(const Stage& stage) {
    const Scene& scene = stage.scene();
    return object_of({{"map", stage.map()},
                      {"npcs", array_of(scene.cast,
                                        [&](const auto& entry) {
                                            return npc_json(stage, entry.first, entry.second);
                                        })},
                      {"routes", array_of(scene.routes, route_json)},
                      {"places", array_of(scene.town.places, place_json)},
                      {"dayparts", array_of(scene.town.timekeeping.dayparts, daypart_json)},
                      {"emotes", array_of(stage.limits().world.emotes(),
                                          [](const auto& entry) { return entry.first; })}});
}

Json live_json(const Stage& stage) {
    const Scene& scene = stage.scene();
    return object_of({{"revision", stage.revision()},
                      {"story_revision", stage.story_revision()},
                      {"clock", object_of({{"on", scene.town.timekeeping.on},
                                           {"time", scene.story.clock.now().count()},
                                           {"speed", number_json(scene.town.timekeeping.speed)}})},
                      {"npcs", array_of(scene.cast, [&](const auto& entry) {
                           return whereabouts_json(stage.live().state_of(entry.first),
                                                   stage.live().position_of(entry.first));
                       })}});
}

} // namespace troupe::plugin

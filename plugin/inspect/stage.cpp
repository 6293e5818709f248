#include "base/match.hpp"
#include "commands/verbs/waypoint_options.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/scene_text.hpp"
#include "plugin/inspect/topics.hpp"

namespace troupe::plugin {
namespace {

using namespace commands;
using routes::NpcNumber;

template <class Id>
Json number_json(std::optional<Id> id) {
    return id ? Json{routes::number(*id)} : Json{};
}

Json waypoint_json(const routes::Waypoint& waypoint) {
    return Json::object({{"pos", waypoint.position},
                         {"words", write_for_file(options_of(waypoint_options(), waypoint))}});
}

Json route_json(const routes::Routes::value_type& entry) {
    const auto& [id, route] = entry;
    return Json::object({{"id", routes::number(id)},
                         {"name", route.name},
                         {"mode", word_of(route.mode)},
                         {"waypoints", Json::array(route.waypoints, waypoint_json)}});
}

Json spot_json(const routines::Spot& spot) {
    return Json::object(
        {{"key", spot.key}, {"pos", *spot.look.position}, {"for", number_json(spot.owner)}});
}

Json place_json(const std::pair<const std::string, routines::Place>& entry) {
    const auto& [key, place] = entry;
    return Json::object({{"key", key},
                         {"name", place.name},
                         {"pos", place.centre.position},
                         {"tags", Json::array(place.tags)},
                         {"spots", Json::array(place.spots, spot_json)}});
}

Json npc_json(const Stage& stage, NpcNumber number, const routes::Npc& npc) {
    const routines::Routine& routine = routines::record_in(stage.scene().town.routines, number);
    return Json::object({{"number", routes::number(number)},
                         {"key", npc.key},
                         {"name", npc.name},
                         {"mark", npc.mark.position},
                         {"route", number_json(npc.route)},
                         {"activity", without_colours(describe_activity(stage, number))},
                         {"rules", routine.rules.size()},
                         {"profiles", Json::array(routine.profiles)},
                         {"profile", active_profile(routine, stage.scene().story, number)}});
}

Json daypart_json(const routines::Daypart& daypart) {
    return Json::object({{"name", daypart.name}, {"start", daypart.start.count()}});
}

bool is_stalled(const routes::Actor& actor) {
    return match(
        actor.activity,
        [](const routes::Patrol& patrol) {
            return std::holds_alternative<routes::Patrol::Stalled>(patrol.phase);
        },
        [](const routes::Travel& travel) { return travel.stalled.has_value(); },
        [](const routes::Follow& follow) { return follow.stalls > 1; },
        [](const auto&) { return false; });
}

const char* state_of(const routes::Actor& actor) {
    if (actor.presence != routes::Presence::onstage &&
        actor.presence != routes::Presence::distant) {
        return "away";
    }
    if (is_stalled(actor)) {
        return "stalled";
    }
    return actor.presence == routes::Presence::distant ? "distant" : "present";
}

Json whereabouts_json(const routes::Actor& actor, Vector position) {
    const bool there = actor.errand && actor.errand->arrived;
    return Json::object(
        {{"number", routes::number(actor.npc)},
         {"pos", Vector{std::round(position.x), std::round(position.y), std::round(position.z)}},
         {"state", state_of(actor)},
         {"place", there ? std::string_view{actor.errand->place} : ""}});
}

} // namespace

Json stage_json(const Stage& stage) {
    const Scene& scene = stage.scene();
    return Json::object(
        {{"map", stage.map()},
         {"npcs", Json::array(scene.cast.members(),
                              [&](const auto& entry) {
                                  return npc_json(stage, entry.first, entry.second);
                              })},
         {"routes", Json::array(scene.routes, route_json)},
         {"places", Json::array(scene.town.places, place_json)},
         {"dayparts", Json::array(scene.town.timekeeping.dayparts, daypart_json)},
         {"emotes", Json::array(stage.emotes(), [](const auto& entry) { return entry.first; })}});
}

Json live_json(const Stage& stage) {
    const Scene& scene = stage.scene();
    const routes::Theatre& theatre = stage.director().theatre();
    return Json::object({{"revision", stage.revision()},
                         {"story_revision", stage.story_revision()},
                         {"clock", Json::object({{"on", scene.town.timekeeping.on},
                                                 {"time", scene.story.clock.now().count()},
                                                 {"speed", scene.town.timekeeping.speed}})},
                         {"npcs", Json::array(scene.cast.members(), [&](const auto& entry) {
                              const std::uint32_t index = theatre.indices.at(entry.first);
                              return whereabouts_json(theatre.actors[index],
                                                      theatre.progress[index].position);
                          })}});
}

} // namespace troupe::plugin

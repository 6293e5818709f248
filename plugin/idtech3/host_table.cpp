#include "plugin/idtech3/host_table.hpp"

#include "navigation/steering/measure.hpp"
#include "plugin/idtech3/doctor.hpp"
#include "plugin/idtech3/engine/game_folders.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/event_log.hpp"
#include "plugin/idtech3/host_commands.hpp"
#include "plugin/idtech3/platform/system.hpp"
#include "plugin/idtech3/terrain/aim.hpp"
#include "plugin/idtech3/terrain/sight.hpp"

#include <algorithm>
#include <stdexcept>

namespace troupe::idtech3 {
namespace {

using navigation::running_speed, navigation::walking_speed;

Server& server_of(void* context) {
    return *static_cast<Server*>(context);
}

Body& body_of(void* context, troupe_body_id id) {
    return server_of(context).bodies.at(id.index);
}

void dress(void* context, troupe_body_id id, const troupe_look* look) {
    body_of(context, id).look = {look->npc, look->name, look->model};
    body_of(context, id).redressed = true;
}

void stop(void* context, troupe_body_id id) {
    body_of(context, id).directions.goal.reset();
}

void place(void* context, troupe_body_id id, troupe_vector position, double yaw) {
    Body& body = body_of(context, id);
    body.placement = {from_plugin(position), yaw};
    body.report.position = position;
    body.directions.goal.reset();
    body.directions.facing.reset();
}

void spawn(void* context, troupe_body_id id, const troupe_look* look, troupe_vector position,
           double yaw) {
    server_of(context).bodies[id.index] = {.report = {.id = id}};
    dress(context, id, look);
    place(context, id, position, yaw);
}

void despawn(void* context, troupe_body_id id) {
    server_of(context).bodies.erase(id.index);
}

void walk(void* context, troupe_body_id id, const troupe_walk* walk) {
    const double paced = walk->gait == TROUPE_GAIT_RUN ? running_speed : walking_speed;
    body_of(context, id).directions = {
        .order = walk->order,
        .goal = from_plugin(walk->goal),
        .speed = walk->gait == TROUPE_GAIT_EXACT ? walk->speed : paced,
        .manner = {.straight = (walk->flags & TROUPE_WALK_STRAIGHT) != 0,
                   .passing = (walk->flags & TROUPE_WALK_PASSING) != 0,
                   .jumps = (walk->flags & TROUPE_WALK_JUMP) != 0}};
}

void face(void* context, troupe_body_id id, double yaw) {
    body_of(context, id).directions.facing = yaw;
}

void emote(void* context, troupe_body_id id, const char* name, bool hold) {
    for (const Emote& known : server_of(context).engine.spec().emotes) {
        if (std::string_view{known.name} == name) {
            body_of(context, id).emotes.play(known, hold);
        }
    }
}

void end_emote(void* context, troupe_body_id id, const char* /*name*/) {
    body_of(context, id).emotes.end_held();
}

void speak(void* context, const troupe_speech* speech) {
    server_of(context).roster.speak(*speech);
}

void reply(void* context, std::uint32_t to, std::uint32_t kind, const char* text) {
    if (!server_of(context).exiting) {
        server_of(context).roster.reply(to, text, kind);
    }
}

void event(void* context, const troupe_event* event) {
    log_event(server_of(context), *event);
}

void log(void* context, std::uint32_t /*level*/, const char* text) {
    if (!server_of(context).exiting) {
        server_of(context).engine.log(text);
    }
}

std::uint32_t trace(void* context, troupe_vector from, troupe_vector to, double* fraction) {
    // Stairs and ramps are not in the way: a body is lifted onto them when it is placed.
    const Engine& engine = server_of(context).engine;
    const GameSpec& spec = engine.spec();
    const Trace slide = engine.trace(from_plugin(from), from_plugin(to),
                                     spec.body_lowest + navigation::up * navigation::step_height,
                                     spec.body_highest, spec.no_entity, spec.contents.map_solid);
    *fraction = slide.fraction;
    return TROUPE_YES;
}

std::uint32_t body_limit(void* context, std::uint32_t* limit) {
    const Server& server = server_of(context);
    const int most = server.avatars ? server.avatars->most_bodies() : 0;
    *limit = static_cast<std::uint32_t>(std::min(most, server.room_for_bodies.value_or(most)));
    return TROUPE_YES;
}

std::uint32_t explain_no_bodies(void* context, char* text, std::size_t text_size) {
    copy_text(why_no_bodies(server_of(context)), text, text_size);
    return TROUPE_YES;
}

std::uint32_t knows_model(void* context, const char* model) {
    const auto& avatars = server_of(context).avatars;
    return avatars && avatars->has_model(model) ? TROUPE_YES : TROUPE_NO;
}

const Terrain& terrain_of(void* context) {
    return server_of(context).surroundings->terrain;
}

// Lava, slime, jump pads and teleporters count as pits, since nobody can be sent to stand there.
std::uint32_t measure_drop(void* context, troupe_vector position, double* drop) {
    const Terrain& terrain = terrain_of(context);
    *drop = 0;
    if (terrain.awaits_mesh()) {
        return TROUPE_NOT_YET;
    }
    const auto end = navigation::measure::landing(terrain, from_plugin(position));
    if (!end) {
        return TROUPE_NO;
    }
    const bool unsafe = terrain.is_hazard(*end) || server_of(context).engine.is_in_pit(*end);
    *drop = unsafe ? navigation::world_edge : position.z - end->z;
    return TROUPE_YES;
}

std::uint32_t measure_path(void* context, troupe_vector from, troupe_vector to, double* length) {
    const Terrain& terrain = terrain_of(context);
    *length = 0;
    if (terrain.awaits_mesh()) {
        return TROUPE_NOT_YET;
    }
    const auto path = navigation::measure::path(terrain, from_plugin(from), from_plugin(to));
    if (!path) {
        return TROUPE_NO;
    }
    // A body that walks straight may still get there, by sliding along a wall or by falling.
    if (terrain.mesh() == nullptr &&
        !terrain.is_in_walkable_view(path->front().position, path->back().position)) {
        return TROUPE_UNSUPPORTED;
    }
    *length = navigation::path_length(*path);
    return TROUPE_YES;
}

const char* name_obstacle(void* context, troupe_vector from, troupe_vector to) {
    std::string& words = server_of(context).obstacle;
    words = navigation::measure::obstacle(terrain_of(context), from_plugin(from), from_plugin(to));
    return words.empty() ? nullptr : words.c_str();
}

std::uint32_t sight(void* context, troupe_vector from, troupe_vector to) {
    const Engine& engine = server_of(context).engine;
    return in_sight(engine, from_plugin(from), from_plugin(to)) ? TROUPE_YES : TROUPE_NO;
}

std::uint32_t aim(void* context, const troupe_player* from, troupe_vector* position) {
    Server& server = server_of(context);
    const Player* player = server.roster.with_id(from->id);
    // Without the mesh it knows no lava, but a crosshair cannot wait for that.
    const auto found = player != nullptr ? aimed_footing(server.engine, terrain_of(context),
                                                         server.game->player(player->slot))
                                         : std::nullopt;
    *position = to_plugin_in_tenths(found.value_or(Vector{}));
    return found ? TROUPE_YES : TROUPE_NO;
}

void show_talking(void* context, troupe_body_id id, std::uint32_t milliseconds) {
    body_of(context, id).talking_for = milliseconds;
}

std::uint32_t allow_unless(const std::string& refusal, char* text, std::size_t text_size) {
    copy_text(refusal, text, text_size);
    return refusal.empty() ? TROUPE_YES : TROUPE_NO;
}

std::uint32_t can_play_sound(void* context, const char* name, char* text, std::size_t text_size) {
    return allow_unless(server_of(context).sounds->refusal_of(name), text, text_size);
}

std::uint32_t can_fire(void* context, const char* target, char* text, std::size_t text_size) {
    return allow_unless(server_of(context).targets->refusal_of(target), text, text_size);
}

void play_sound(void* context, const char* name, const troupe_vector* position) {
    server_of(context).sounds->play(
        name, position != nullptr ? std::optional{from_plugin(*position)} : std::nullopt);
}

void fire(void* context, const char* target) {
    server_of(context).targets->fire(target);
    server_of(context).surroundings->terrain.note_fired(target);
}

void show_markers(void* context, std::uint32_t to, std::uint32_t route,
                  const troupe_vector* waypoints, std::size_t count) {
    server_of(context).markers.show(to, route, {waypoints, count});
}

void show_menu(void* context, const troupe_menu* menu) {
    server_of(context).roster.show_menu(*menu);
}

// `Strikes` needs only the shared layout, without which no map begins.
std::uint32_t reports_hurt(void* /*context*/, char* /*text*/, std::size_t /*text_size*/) {
    return TROUPE_YES;
}

std::uint32_t can_possess(void* context, const troupe_player* from, char* text,
                          std::size_t text_size) {
    const Server& server = server_of(context);
    return allow_unless(server.possessions ? server.possessions->refusal_of(from->id)
                                           : why_no_bodies(server),
                        text, text_size);
}

void possess(void* context, std::uint32_t player, troupe_body_id body) {
    if (const auto& possessions = server_of(context).possessions) {
        possessions->begin(player, body);
    }
}

void end_possession(void* context, std::uint32_t player) {
    if (const Server& server = server_of(context); server.possessions && !server.exiting) {
        server.possessions->end(player);
    }
}

} // namespace

troupe_instance* create_instance(const troupe_plugin& plugin, Server& server) {
    std::vector<troupe_emote> emotes;
    for (const Emote& known : server.engine.spec().emotes) {
        emotes.push_back({sizeof(troupe_emote), known.name, known.held});
    }
    const std::string data_folder = native_text_from(game_home(server.engine) / "troupe");
    const troupe_host host{
        .size = sizeof(troupe_host),
        .context = &server,
        .data_folder = data_folder.c_str(),
        .seed = random_number(),
        .emotes = emotes.data(),
        .emote_count = emotes.size(),
        .commands = host_commands().data(),
        .command_count = host_commands().size(),
        .spawn = spawn,
        .despawn = despawn,
        .dress = dress,
        .place = place,
        .walk = walk,
        .stop = stop,
        .face = face,
        .emote = emote,
        .end_emote = end_emote,
        .speak = speak,
        .reply = reply,
        .event = event,
        .log = log,
        .trace = trace,
        .body_limit = body_limit,
        .has_model = knows_model,
        .floor = measure_drop,
        .path_length = measure_path,
        .walking_speed = walking_speed,
        .running_speed = running_speed,
        .show_markers = show_markers,
        .why_no_bodies = explain_no_bodies,
        .sight = sight,
        .aim = aim,
        .show_talking = show_talking,
        .can_play_sound = can_play_sound,
        .can_fire = can_fire,
        .play_sound = play_sound,
        .fire = fire,
        .show_menu = show_menu,
        .reports_hurt = reports_hurt,
        .can_possess = can_possess,
        .possess = possess,
        .end_possession = end_possession,
        .obstacle = name_obstacle,
    };
    troupe_instance* instance = plugin.create(&host);
    return instance != nullptr ? instance : throw std::runtime_error{"the plugin did not start"};
}

} // namespace troupe::idtech3

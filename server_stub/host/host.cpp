#include "server_stub/host/host.hpp"

#include "navigation/simulation/simulation.hpp"
#include "server_stub/host/login.hpp"
#include "server_stub/host/possession.hpp"
#include "server_stub/world/aim.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace troupe::server_stub {
namespace {

constexpr troupe_emote gesture(const char* name) {
    return {sizeof(troupe_emote), name, false};
}

constexpr troupe_emote pose(const char* name) {
    return {sizeof(troupe_emote), name, true};
}

constexpr std::array emotes = {
    gesture("salute"), gesture("wave"),  gesture("bow"), gesture("nod"), gesture("shake"),
    gesture("point"),  gesture("cheer"), pose("sit"),    pose("kneel"),  pose("sleep"),
    pose("guard"),     pose("craft"),    pose("crouch")};

Host& host_of(void* context) {
    return *static_cast<Host*>(context);
}

Body* find_body(void* context, troupe_body_id id) {
    return host_of(context).world.bodies.find(id);
}

void spawn(void* context, troupe_body_id id, const troupe_look* look, troupe_vector wanted,
           double yaw) {
    Host& host = host_of(context);
    const Vector position = host.world.terrain.footing(from_plugin(wanted));
    if (!host.world.bodies.add(Body(id, look->npc, position, yaw)).is_lost()) {
        host.publish(events::Spawn{look->npc, position});
    }
}

void despawn(void* context, troupe_body_id id) {
    Host& host = host_of(context);
    if (const Body* body = find_body(context, id); body != nullptr && !host.closing) {
        host.publish(events::Despawn{body->npc()});
    }
    host.world.bodies.remove(id);
}

void place(void* context, troupe_body_id id, troupe_vector position, double yaw) {
    if (Body* body = find_body(context, id)) {
        body->place(host_of(context).world.terrain.footing(from_plugin(position)), yaw);
    }
}

void walk(void* context, troupe_body_id id, const troupe_walk* order) {
    if (Body* body = find_body(context, id)) {
        body->walk(*order, host_of(context).world.terrain);
    }
}

void stop_body(void* context, troupe_body_id id) {
    if (Body* body = find_body(context, id)) {
        body->stop();
    }
}

void face(void* context, troupe_body_id id, double yaw) {
    if (Body* body = find_body(context, id)) {
        body->face(yaw);
    }
}

void emote(void* context, troupe_body_id id, const char* name, bool hold) {
    if (Body* body = find_body(context, id)) {
        if (hold) {
            body->hold(name);
        }
        host_of(context).publish(events::Emote{body->npc(), name, /*exits=*/false});
    }
}

void end_emote(void* context, troupe_body_id id, const char* name) {
    if (Body* body = find_body(context, id)) {
        body->hold(std::nullopt);
        host_of(context).publish(events::Emote{body->npc(), name, /*exits=*/true});
    }
}

void speak(void* context, const troupe_speech* speech) {
    const Host& host = host_of(context);
    if (const Player* hearer = host.world.players.find(speech->to)) {
        // An older library's speech ends before its manner.
        const bool has_manner = speech->size > offsetof(troupe_speech, manner);
        host.publish(events::Speech{hearer->name, speech->npc, speech->name, speech->text,
                                    has_manner ? speech->manner : std::uint32_t{TROUPE_MANNER_SAY}},
                     hearer);
    }
}

std::uint32_t has_every_name(void* /*context*/, const char* /*name*/, char* /*text*/,
                             std::size_t /*text_size*/) {
    return TROUPE_YES;
}

void play_sound(void* context, const char* name, const troupe_vector* position) {
    host_of(context).publish(events::Sound{
        name, position != nullptr ? std::optional{from_plugin(*position)} : std::nullopt});
}

void fire(void* context, const char* target) {
    if (navigation::Simulation* map = host_of(context).world.terrain.simulation()) {
        map->fire(target);
    }
    host_of(context).publish(events::Fire{target});
}

void reply(void* context, std::uint32_t to, std::uint32_t kind, const char* text) {
    const Host& host = host_of(context);
    if (const Player* reader = host.world.players.find(to)) {
        host.publish(events::Reply{reader->name, kind, text}, reader);
    }
}

void pass_on(void* context, const troupe_event* event) {
    if (event->kind == TROUPE_EVENT_ARRIVE) {
        host_of(context).publish(
            events::Arrive{event->npc, event->route, event->waypoint, event->place});
    } else if (event->kind == TROUPE_EVENT_STALL) {
        host_of(context).publish(events::Stall{event->npc, event->reason});
    }
}

void write_log(void* context, std::uint32_t level, const char* text) {
    host_of(context).log(level, text);
}

std::uint32_t trace(void* context, troupe_vector from, troupe_vector to, double* fraction) {
    *fraction = host_of(context).world.terrain.trace(from_plugin(from), from_plugin(to));
    return TROUPE_YES;
}

std::uint32_t find_floor(void* context, troupe_vector position, double* drop) {
    const auto found = host_of(context).world.terrain.drop_at(from_plugin(position));
    *drop = found.value_or(0);
    return found ? TROUPE_YES : TROUPE_NO;
}

std::uint32_t path_length(void* context, troupe_vector from, troupe_vector to, double* length) {
    const auto path = host_of(context).world.terrain.find_path(from_plugin(from), from_plugin(to));
    *length = path ? length_of(from_plugin(from), *path) : 0;
    return path ? TROUPE_YES : TROUPE_NO;
}

const char* name_obstacle(void* context, troupe_vector from, troupe_vector to) {
    Host& host = host_of(context);
    host.obstacle = host.world.terrain.obstacle(from_plugin(from), from_plugin(to));
    return host.obstacle.empty() ? nullptr : host.obstacle.c_str();
}

std::uint32_t sight(void* context, troupe_vector from, troupe_vector to) {
    const World& world = host_of(context).world;
    const auto figure_at = [&](troupe_vector position) {
        return Figure{from_plugin(position), world.players.has_spectator_at(from_plugin(position))};
    };
    return world.terrain.in_sight(figure_at(from), figure_at(to)) ? TROUPE_YES : TROUPE_NO;
}

std::uint32_t aim(void* context, const troupe_player* from, troupe_vector* position) {
    const Figure figure{from_plugin(from->position), (from->flags & TROUPE_PLAYER_SPECTATOR) != 0};
    const auto found =
        aimed_footing(host_of(context).world.terrain, figure, from->yaw, from->pitch);
    *position = to_plugin(found.value_or(Vector{}));
    return found ? TROUPE_YES : TROUPE_NO;
}

void show_markers(void* context, std::uint32_t to, std::uint32_t route,
                  const troupe_vector* waypoints, std::size_t count) {
    const Host& host = host_of(context);
    if (const Player* viewer = host.world.players.find(to)) {
        events::Markers markers{viewer->name, route, std::vector<Vector>(count)};
        std::transform(waypoints, waypoints + count, markers.waypoints.begin(), from_plugin);
        host.publish(markers, viewer);
    }
}

void show_menu(void* context, const troupe_menu* menu) {
    const Host& host = host_of(context);
    if (const Player* reader = host.world.players.find(menu->to)) {
        host.publish(events::Menu{reader->name,
                                  menu->name,
                                  {menu->entries, menu->entries + menu->entry_count},
                                  menu->first,
                                  menu->more},
                     reader);
    }
}

std::uint32_t reports_hurt(void* /*context*/, char* /*text*/, std::size_t /*text_size*/) {
    return TROUPE_YES;
}

std::uint32_t can_possess(void* /*context*/, const troupe_player* from, char* text,
                          std::size_t text_size) {
    if ((from->flags & TROUPE_PLAYER_SPECTATOR) == 0) {
        return TROUPE_YES;
    }
    static_cast<void>(
        std::snprintf(text, text_size, "A spectator cannot possess; join the game with @at"));
    return TROUPE_NO;
}

void possess(void* context, std::uint32_t player, troupe_body_id body) {
    begin_possession(host_of(context), player, body);
}

void let_go(void* context, std::uint32_t player) {
    end_possession(host_of(context), player);
}

std::uint32_t body_limit(void* context, std::uint32_t* limit) {
    const auto most = host_of(context).world.bodies.limit();
    if (!most) {
        return TROUPE_UNSUPPORTED;
    }
    *limit = *most;
    return TROUPE_YES;
}

} // namespace

// The stub draws nothing, so it leaves out `dress`, `has_model` and `show_talking`.
troupe_host host_table(Host& host) {
    return {.size = sizeof(troupe_host),
            .context = &host,
            .emotes = emotes.data(),
            .emote_count = emotes.size(),
            .commands = login_commands().data(),
            .command_count = login_commands().size(),
            .spawn = spawn,
            .despawn = despawn,
            .place = place,
            .walk = walk,
            .stop = stop_body,
            .face = face,
            .emote = emote,
            .end_emote = end_emote,
            .speak = speak,
            .reply = reply,
            .event = pass_on,
            .log = write_log,
            .trace = trace,
            .body_limit = body_limit,
            .floor = find_floor,
            .path_length = path_length,
            .show_markers = show_markers,
            .sight = sight,
            .aim = aim,
            .can_play_sound = has_every_name,
            .can_fire = has_every_name,
            .play_sound = play_sound,
            .fire = fire,
            .show_menu = show_menu,
            .reports_hurt = reports_hurt,
            .can_possess = can_possess,
            .possess = possess,
            .end_possession = let_go,
            .obstacle = name_obstacle};
}

} // namespace troupe::server_stub

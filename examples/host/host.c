/* A complete host: an empty map, one admin, and bodies that walk in straight lines.
 * Usage: host <data folder>. It types each line of standard input in chat, then plays 10 s. */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <troupe/troupe.h>

enum { MAX_BODIES = 64, FRAME_MS = 50, PLAY_MS = 10000 };

typedef struct actor {
    troupe_body body; /* What Troupe is told each frame. */
    bool present;
    troupe_vector goal;
    double speed;
} actor;

/* The context is an array of MAX_BODIES actors. Troupe's body indices are dense. */
static actor* find(void* context, troupe_body_id id) {
    static actor nobody; /* Takes the orders for a body that there is no room for. */
    return id.index < MAX_BODIES ? (actor*)context + id.index : &nobody;
}

static uint32_t body_limit(void* context, uint32_t* limit) {
    (void)context;
    *limit = MAX_BODIES;
    return TROUPE_YES;
}

static void spawn(void* context, troupe_body_id id, const troupe_look* look, troupe_vector position,
                  double yaw) {
    printf("%s appears, facing %.0f\n", look->name[0] ? look->name : "An NPC", yaw);
    *find(context, id) = (actor){.body = {.id = id, .position = position}, .present = true};
}

static void despawn(void* context, troupe_body_id id) {
    find(context, id)->present = false;
}

static void stop(void* context, troupe_body_id id) {
    find(context, id)->body.status = TROUPE_BODY_STANDING;
}

static void place(void* context, troupe_body_id id, troupe_vector position, double yaw) {
    (void)yaw;
    find(context, id)->body.position = position;
    stop(context, id);
}

static void walk(void* context, troupe_body_id id, const troupe_walk* order) {
    actor* walker = find(context, id);
    walker->body.order = order->order;
    walker->body.status = TROUPE_BODY_MOVING;
    walker->goal = order->goal;
    walker->speed = order->gait == TROUPE_GAIT_EXACT ? order->speed
                    : order->gait == TROUPE_GAIT_RUN ? 300
                                                     : 150;
}

static void speak(void* context, const troupe_speech* speech) {
    (void)context;
    printf("%s^7: %s\n", speech->name, speech->text);
}

static void reply(void* context, uint32_t to, uint32_t kind, const char* text) {
    (void)context, (void)to;
    (void)fprintf(kind == TROUPE_REPLY_OK ? stdout : stderr, "%s\n", text);
}

static void move(actor* walker) {
    troupe_vector* at = &walker->body.position;
    troupe_vector way = {walker->goal.x - at->x, walker->goal.y - at->y, walker->goal.z - at->z};
    double distance = sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
    double step = fmin(distance, walker->speed * FRAME_MS / 1000);
    double share = step < distance ? step / distance : 1;
    *at = (troupe_vector){at->x + way.x * share, at->y + way.y * share, at->z + way.z * share};
    walker->body.path_left = distance - step;
    walker->body.status = step < distance ? TROUPE_BODY_MOVING : TROUPE_BODY_STANDING;
}

/* Moves the bodies by one frame, copies them to `bodies` and returns how many there are. */
static size_t move_all(actor* actors, troupe_body* bodies) {
    size_t count = 0;
    for (actor* each = actors; each < actors + MAX_BODIES; ++each) {
        if (each->present) {
            if (each->body.status == TROUPE_BODY_MOVING) {
                move(each);
            }
            bodies[count++] = each->body;
        }
    }
    return count;
}

int main(int argc, char** argv) {
    static actor actors[MAX_BODIES];
    const troupe_plugin* troupe = troupe_entry_v1();
    troupe_host host = {.size = sizeof host,
                        .context = actors,
                        .data_folder = argc > 1 ? argv[1] : ".",
                        .spawn = spawn,
                        .despawn = despawn,
                        .place = place,
                        .walk = walk,
                        .stop = stop,
                        .speak = speak,
                        .reply = reply,
                        .body_limit = body_limit};
    troupe_instance* instance = troupe->create(&host);
    if (!instance) {
        return 1;
    }
    troupe->begin_map(instance, "example", 0);

    troupe_player admin = {
        .size = sizeof admin, .id = 1, .permissions = TROUPE_PERMISSION_NPC, .name = "admin"};
    for (char line[8192]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\r\n")] = '\0';
        if (!troupe->chat(instance, &admin, line)) {
            printf("admin: %s\n", line);
        }
    }

    troupe_body bodies[MAX_BODIES];
    troupe_world world = {.size = sizeof world,
                          .players = &admin,
                          .player_count = 1,
                          .bodies = bodies,
                          .body_size = sizeof *bodies};
    for (int64_t time = FRAME_MS; time <= PLAY_MS; time += FRAME_MS) {
        world.body_count = move_all(actors, bodies);
        troupe->frame(instance, time, &world);
    }
    troupe->destroy(instance);
    return 0;
}

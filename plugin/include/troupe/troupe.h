/* The whole boundary between Troupe and a game server (the host).
 *
 * Troupe decides what each NPC should be doing. The host owns bodies, physics, paths and players.
 * A host finds `troupe_entry_v1`, creates an instance, calls `begin_map`, and from then on passes
 * on its frames and its players' chat.
 *
 * Rules that hold everywhere:
 * - Call one instance from one thread at a time. Instances share nothing.
 * - Text is UTF-8 and ends with a zero byte. `^` and a digit selects a colour, as in id Tech 3.
 * - A pointer lives until the function that received it returns, unless its comment says otherwise.
 * - Z is up, a body is 30 wide and 56 tall, and yaw is in degrees, 0 along +X and 90 along +Y.
 *   Positions of players and bodies name the same point of the figure; the host chooses which.
 * - Tables begin with their `size`, and arrays come with the size of an element, so that later
 *   releases can add members at the end. Zero a structure before filling it in.
 * - No exception leaves the library. A failure inside it is logged and the call returns. */
#ifndef TROUPE_TROUPE_H
#define TROUPE_TROUPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- What the host observes ---- */

typedef struct troupe_vector {
    double x, y, z;
} troupe_vector;

enum { TROUPE_PERMISSION_NPC = 1 };

enum {
    /* The position is that of a free camera. */
    TROUPE_PLAYER_SPECTATOR = 1,
    /* The server console or the like: it has no position, hears no speech and is in no world. */
    TROUPE_PLAYER_CONSOLE = 2,
    /* `slot` is filled in. */
    TROUPE_PLAYER_HAS_SLOT = 4,
    /* For recordings. A crouch is played back as the held emote "crouch". */
    TROUPE_PLAYER_CROUCHING = 8,
    /* In the air after a jump of their own, and not after a fall or a push. */
    TROUPE_PLAYER_JUMPING = 16
};

typedef struct troupe_player {
    size_t size;
    /* Names one connection. Give a newcomer a new id, even in a slot that was used before. */
    uint32_t id;
    uint32_t flags;       /* TROUPE_PLAYER_* */
    uint32_t permissions; /* TROUPE_PERMISSION_* */
    const char* name;
    troupe_vector position;
    double yaw;
    double pitch;  /* Degrees below the horizon. */
    uint32_t slot; /* The number under which the game lists the player. Admins type it as `@3`. */
    /* What the player is logged in as, if the game knows, or else NULL or "". NPCs then remember
     * the account, and otherwise the name. Letter case does not count. */
    const char* account;
} troupe_player;

/* Troupe names each body when it spawns it. Indices are small and dense, so they can index an
 * array. An index is used again only after its `despawn`, and then with another generation. */
typedef struct troupe_body_id {
    uint32_t index;
    uint32_t generation;
} troupe_body_id;

enum {
    TROUPE_BODY_STANDING = 0,
    TROUPE_BODY_MOVING = 1,
    /* A player is in the way, or the host cannot move it yet. This time does not count toward a
     * stall. */
    TROUPE_BODY_BLOCKED = 2,
    TROUPE_BODY_NO_PATH = 3,
    /* Troupe despawns it and spawns another. */
    TROUPE_BODY_DEAD = 4,
    /* The spawn failed, or the host took the body away. Troupe despawns it and keeps trying to
     * spawn another, less and less often. */
    TROUPE_BODY_LOST = 5
};

typedef struct troupe_body {
    troupe_body_id id;
    /* The `order` of the last `walk` that the host took for this body, or 0. A status and a path
     * that answer an older order are ignored, except for DEAD and LOST. */
    uint32_t order;
    uint32_t status; /* TROUPE_BODY_* */
    troupe_vector position;
    /* Units left to walk. The straight distance will do for a host that finds no paths. */
    double path_left;
} troupe_body;

typedef struct troupe_world {
    size_t size;
    /* Everyone who is on. Each element's own `size` is the distance to the next. */
    const troupe_player* players;
    size_t player_count;
    /* Every body, in any order. Leave out one that has not appeared yet: its NPC waits. */
    const troupe_body* bodies;
    size_t body_count;
    size_t body_size; /* sizeof(troupe_body) */
} troupe_world;

/* ---- What Troupe hands to the host ---- */

/* How an NPC looks. */
typedef struct troupe_look {
    size_t size;
    uint32_t npc;      /* The NPC's number. */
    const char* name;  /* Its display name, or "". An admin's text: never interpret it. */
    const char* model; /* Likewise. "" or an unknown model means the host's default. */
} troupe_look;

enum { TROUPE_GAIT_WALK = 0, TROUPE_GAIT_RUN = 1, TROUPE_GAIT_EXACT = 2 };

enum {
    /* A player has just gone this way: go straight, and look for a path only if that fails. */
    TROUPE_WALK_STRAIGHT = 1,
    /* Another walk follows on arrival: do not slow down for the goal. */
    TROUPE_WALK_PASSING = 2,
    /* Begin with a jump. */
    TROUPE_WALK_JUMP = 4
};

typedef struct troupe_walk {
    size_t size;
    uint32_t order; /* Report it back in `troupe_body.order`. Never 0. */
    uint32_t gait;  /* TROUPE_GAIT_* */
    double speed;   /* Units a second, for TROUPE_GAIT_EXACT. */
    troupe_vector goal;
    uint32_t flags; /* TROUPE_WALK_* */
} troupe_walk;

enum {
    TROUPE_MANNER_SAY = 0,
    /* The text says what the NPC does, and follows its name without a colon. */
    TROUPE_MANNER_ME = 1,
    TROUPE_MANNER_SHOUT = 2,
    TROUPE_MANNER_WHISPER = 3,
    /* Nobody speaks it: `npc` is 0, and `name` is a stand-in that need not be shown. */
    TROUPE_MANNER_NARRATE = 4
};

typedef struct troupe_speech {
    size_t size;
    uint32_t to; /* The id of the player who hears it. */
    uint32_t npc;
    /* Both are an admin's text, without control characters. Reset the colour between them. */
    const char* name;
    const char* text;
    uint32_t manner; /* TROUPE_MANNER_*. Show one that you do not know as plain speech. */
} troupe_speech;

/* What a player can answer. All its texts are an admin's. */
typedef struct troupe_menu {
    size_t size;
    uint32_t to;      /* The id of the player. */
    const char* name; /* The NPC's, or "". */
    const char* const* entries;
    size_t entry_count; /* At most 8. With none, the menu is closed. */
    uint32_t first;     /* `/talk` and this number picks the first of them. */
    bool more;          /* `/talk 0` shows others. */
} troupe_menu;

enum { TROUPE_EVENT_ARRIVE = 0, TROUPE_EVENT_STALL = 1 };

typedef struct troupe_event {
    size_t size;
    uint32_t kind; /* TROUPE_EVENT_*. Ignore kinds that you do not know. */
    uint32_t npc;
    uint32_t route;     /* The route and the waypoint, from 1, that it reached or gave up on. */
    uint32_t waypoint;  /* Both are 0 on the way to a place, a mark or a leader. */
    const char* reason; /* For a stall "no path" or "no progress", otherwise "". */
    const char* place;  /* The key of the place that it reached or gave up on, otherwise "". */
} troupe_event;

enum { TROUPE_REPLY_OK = 0, TROUPE_REPLY_WARNING = 1, TROUPE_REPLY_ERROR = 2 };

enum { TROUPE_LOG_INFO = 0, TROUPE_LOG_WARNING = 1, TROUPE_LOG_ERROR = 2 };

/* ---- What the host provides ---- */

/* The answer to a query. */
enum { TROUPE_NO = 0, TROUPE_YES = 1, TROUPE_UNSUPPORTED = 2, TROUPE_NOT_YET = 3 };

typedef struct troupe_emote {
    size_t size;
    const char* name; /* In lower case: a letter, then letters, digits, `_` or `-`. */
    bool held;        /* It lasts until it is ended. The others end by themselves. */
} troupe_emote;

enum {
    /* Its words never reach chat or a log, even when the line is typed without its slash. */
    TROUPE_COMMAND_SECRET = 1,
    /* Only a player with TROUPE_PLAYER_CONSOLE may run it. */
    TROUPE_COMMAND_CONSOLE_ONLY = 2
};

/* A command of the host's own, such as `/npc login`. Help lists it, and scenes refuse it. */
typedef struct troupe_command {
    size_t size;
    const char* name;      /* One lower-case word. It wins over a command that 1.0.0 lacks. */
    const char* arguments; /* For help: "<rank> <password>", or "". */
    const char* help;      /* One sentence, without its full stop. */
    const char* example;   /* "login director secret" */
    uint32_t permissions;  /* What the player needs. 0 opens it to everyone. */
    uint32_t flags;        /* TROUPE_COMMAND_* */
    /* Gets the words after the name. Writes one sentence without its full stop to `reply`, and
     * returns a TROUPE_REPLY_*. */
    uint32_t (*run)(void* context, const troupe_player* from, const char* const* words,
                    size_t word_count, char* reply, size_t reply_size);
} troupe_command;

/* `create` copies this table and all that it points to. Any function may be NULL. */
typedef struct troupe_host {
    size_t size;
    void* context; /* The first argument of every function here. */
    /* Where scenes are kept. Troupe makes it when it first writes. */
    const char* data_folder;
    uint64_t seed;
    /* In both arrays, each element's own `size` is the distance to the next. */
    const troupe_emote* emotes;
    size_t emote_count;
    const troupe_command* commands;
    size_t command_count;

    /* Orders and messages. They go out in order at the end of a call into Troupe, when it has
     * finished reading the `troupe_world`. They may call back in: see `troupe_plugin`. */

    /* The body may take several frames to appear. Keep the orders that come meanwhile. If it
     * cannot be had, report it as TROUPE_BODY_LOST. */
    void (*spawn)(void* context, troupe_body_id body, const troupe_look* look,
                  troupe_vector position, double yaw);
    /* Ends every `spawn`, also one that failed or has not appeared. */
    void (*despawn)(void* context, troupe_body_id body);
    /* The name or the model changed. */
    void (*dress)(void* context, troupe_body_id body, const troupe_look* look);
    /* Puts the body there at once, standing. */
    void (*place)(void* context, troupe_body_id body, troupe_vector position, double yaw);
    /* Replaces any earlier walk and `face`. The body looks where it goes and stops on the goal. */
    void (*walk)(void* context, troupe_body_id body, const troupe_walk* walk);
    /* The body stands where it is. */
    void (*stop)(void* context, troupe_body_id body);
    /* Turns the body until the next `walk`. It still takes the last steps of the current one. */
    void (*face)(void* context, troupe_body_id body, double yaw);
    /* Plays one of `emotes`. With `hold` it replaces the held emote and lasts, also while walking,
     * until `end_emote`. Without, it plays once over the held one. */
    void (*emote)(void* context, troupe_body_id body, const char* name, bool hold);
    /* Plays the exit animation of the held emote `name`. */
    void (*end_emote)(void* context, troupe_body_id body, const char* name);
    /* Called once for each player in range. */
    void (*speak)(void* context, const troupe_speech* speech);
    /* One line for the player with the id `to`, who may have left. `kind` is a TROUPE_REPLY_*. */
    void (*reply)(void* context, uint32_t to, uint32_t kind, const char* text);
    void (*event)(void* context, const troupe_event* event);

    /* One line without control characters, at any time. `level` is a TROUPE_LOG_*. */
    void (*log)(void* context, uint32_t level, const char* text);

    /* Queries. They come in the middle of a call, change nothing, and return a TROUPE_YES, _NO,
     * _UNSUPPORTED or _NOT_YET. NULL means unsupported. */

    /* YES: a body sliding from `from` to `to` gets `*fraction` (0 to 1) of the way before the map
     * stops it. Players and bodies are not in the way. */
    uint32_t (*trace)(void* context, troupe_vector from, troupe_vector to, double* fraction);
    /* YES: the host can have `*limit` bodies at once, counting those in use. */
    uint32_t (*body_limit)(void* context, uint32_t* limit);
    /* Whether the game has that model. */
    uint32_t (*has_model)(void* context, const char* model);
    /* YES: a body put at `position` would come to stand `*drop` units lower. That is negative if
     * it would be lifted onto a step, and very large over a pit. NO: it would be inside a wall. */
    uint32_t (*floor)(void* context, troupe_vector position, double* drop);
    /* YES: a body could walk from `from` to `to` in `*length` units. NO: there is no path. */
    uint32_t (*path_length)(void* context, troupe_vector from, troupe_vector to, double* length);

    /* Units a second of the two gaits. 0 means 150 and 300. */
    double walking_speed;
    double running_speed;

    /* An order: shows these waypoints of `route` to the player with the id `to`, in place of those
     * that it was shown before. A `count` of 0 hides them. NULL if the game cannot. */
    void (*show_markers)(void* context, uint32_t to, uint32_t route, const troupe_vector* waypoints,
                         size_t count);

    /* A query, while `body_limit` is 0. YES: `text` has the cause and its remedy for an admin,
     * without the last full stop. */
    uint32_t (*why_no_bodies)(void* context, char* text, size_t text_size);

    /* A query: whether a figure at `from` can see one at `to`, eye to eye. Either may be a
     * spectator. Walls, floors and closed doors are in the way. Players, bodies, a counter and a
     * railing are not. */
    uint32_t (*sight)(void* context, troupe_vector from, troupe_vector to);

    /* A query. YES: a body at `*position` stands on the floor under that player's crosshair, clear
     * of the wall if the crosshair is on one. NO: it is on the sky, or there is no safe floor. */
    uint32_t (*aim)(void* context, const troupe_player* from, troupe_vector* position);
    /* An order: for that long the body shows that it talks, by a balloon or a gesture. It leaves
     * a held emote as it is. */
    void (*show_talking)(void* context, troupe_body_id body, uint32_t milliseconds);

    /* Two queries, each asked before its order. NO: `text` has the cause for an admin, as a
     * sentence without its last full stop. Both names are an admin's text. */
    uint32_t (*can_play_sound)(void* context, const char* name, char* text, size_t text_size);
    uint32_t (*can_fire)(void* context, const char* target, char* text, size_t text_size);
    /* An order: plays one of the game's sounds from `*position`, or with NULL for everyone. */
    void (*play_sound)(void* context, const char* name, const troupe_vector* position);
    /* An order: uses the map's entities with that `targetname`, as a button would. */
    void (*fire)(void* context, const char* target);

    /* An order: keeps the menu readable on that player's screen, until the next one for them or
     * the end of the map. Its lines also come as a `reply`. */
    void (*show_menu)(void* context, const troupe_menu* menu);
    /* A query. YES: the host calls `hurt`. NO: `text` has the cause, as for `can_fire`. */
    uint32_t (*reports_hurt)(void* context, char* text, size_t text_size);

    /* A query. YES: that player can possess a body now. NO: `text` has the cause, as for
     * `can_fire`. */
    uint32_t (*can_possess)(void* context, const troupe_player* from, char* text, size_t text_size);
    /* An order: the player is put at the body, and moves it with their own keys and mouse. Others
     * see only the body, and the player picks up nothing and harms nobody. Report both at the
     * body's position. The body still takes emotes, and gets no order that would move it. */
    void (*possess)(void* context, uint32_t player, troupe_body_id body);
    /* Ends every `possess`, also one that has ended or whose player has left, and comes before that
     * body's `despawn`. The player is back where they stood, as they were, and the body stands. */
    void (*end_possession)(void* context, uint32_t player);

    /* A query: what keeps a body from walking from `from` to `to`, as a noun phrase such as
     * `the locked door "vault" at 120 40 24` or `a gap of 310 units after 500 20 24`. NULL if
     * nothing does, or the host cannot tell. The text may hold a map maker's words, and is never
     * interpreted. It must live until Troupe next calls the host or returns to it. It may cost a
     * search: Troupe asks only while it words the reply to a command. */
    const char* (*obstacle)(void* context, troupe_vector from, troupe_vector to);
} troupe_host;

/* ---- What Troupe provides ---- */

typedef struct troupe_instance troupe_instance;

/* From inside a host function, `chat`, `public_chat`, `use`, `hurt`, `possession_ended`,
 * `begin_map`, `end_map`, `restart_map`, `load_scene` and `destroy` are queued, and run as soon as
 * that function returns. If they remove or redirect an NPC, what it had still to do in that frame
 * is dropped. There `frame` and `observe` are ignored, and `configure` and `inspect` work as ever.
 */
typedef struct troupe_plugin {
    size_t size;
    const char* version; /* Such as "1.0.0". Lives as long as the library. */

    /* NULL on failure, with the cause in the host's log. */
    troupe_instance* (*create)(const troupe_host* host);
    /* Ends the map, as `end_map` does, and frees the instance. Takes NULL. */
    void (*destroy)(troupe_instance* instance);

    /* Changes a setting, at any time. Returns NULL, or a sentence that says why nothing changed,
     * which lives until the next call. */
    const char* (*configure)(troupe_instance* instance, const char* name, const char* value);

    /* Ends the current map if there is one, starts an empty stage, and loads the map's automatic
     * scene. `time` is the host's clock in milliseconds, as for `frame`. */
    void (*begin_map)(troupe_instance* instance, const char* map, int64_t time);
    /* Writes unsaved work to a recovery scene, and despawns every body. */
    void (*end_map)(troupe_instance* instance);
    /* The same map starts again: the stage stays, and every NPC gets a new body at its mark. */
    void (*restart_map)(troupe_instance* instance, int64_t time);

    /* Call it once a frame, after moving the bodies. Only the steps of `time` matter, and a step
     * backwards or of more than a day counts as none, so the clock may wrap or restart. */
    void (*frame)(troupe_instance* instance, int64_t time, const troupe_world* world);
    /* Says where everyone is between frames, with no time passing and nothing decided. Bodies
     * that are left out stay where they were last seen. */
    void (*observe)(troupe_instance* instance, const troupe_world* world);

    /* Offers a line that a player typed: `/npc …`, `/talk …` and `/calendar …` are Troupe's.
     * True means that it was Troupe's: show it to nobody and
     * keep it out of logs. False leaves it to the host. */
    bool (*chat)(troupe_instance* instance, const troupe_player* from, const char* line);

    /* Loads the scene file at `path` as `/npc scene load` would, replying to `from`. False if it
     * was refused, or queued. */
    bool (*load_scene)(troupe_instance* instance, const troupe_player* from, const char* path);

    /* JSON about "commands", "settings", "stage", "live", "scenes", "weeks [profile]",
     * "week <npc> [profile]", "why <npc>", "script <name>", "talk [serial]" or "revisions", or NULL
     * for another topic or an unknown name. "first <n> " before a topic limits the NPCs that it
     * lists. It lives until the next call. */
    const char* (*inspect)(troupe_instance* instance, const char* topic);

    /* A player pressed the use key on that body. The host decides how near they must be. */
    void (*use)(troupe_instance* instance, const troupe_player* from, troupe_body_id body);

    /* Call it in place of `chat` for a line that everyone would read: never for a tell, team chat
     * or a console command. Only such a line is spoken by an NPC, or overheard. */
    bool (*public_chat)(troupe_instance* instance, const troupe_player* from, const char* line);

    /* A player struck that body, whether or not it takes damage. Call it once for a blow or a
     * shot, however many pellets hit. */
    void (*hurt)(troupe_instance* instance, const troupe_player* from, troupe_body_id body);

    /* The host has ended that player's possession by itself, as at a death or a change of team, or
     * could not begin it. */
    void (*possession_ended)(troupe_instance* instance, uint32_t player);
} troupe_plugin;

/* The library's one symbol. The table lives as long as the library. */
const troupe_plugin* troupe_entry_v1(void);

#define TROUPE_ENTRY_NAME "troupe_entry_v1"
typedef const troupe_plugin* (*troupe_entry_function)(void);

#ifdef __cplusplus
}
#endif

#endif

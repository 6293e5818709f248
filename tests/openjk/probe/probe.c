// A game module that stands between the engine and the shim. It gives the tests a console, a player
// in slot 0 of whom the engine knows nothing, a view of the entities, and the game's clock: between
// two requests, no frame runs.
#include "system.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef intptr_t Word;
typedef Word (*Function)(Word, ...);
typedef Word (*Main)(int, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);

enum { call_init = 0, call_connect = 2, call_begin = 3, call_disconnect = 5 };
enum { call_command = 6, call_think = 7 };
enum { call_frame = 8, call_console = 9, call_script_set = 14 };
enum { ask_print = 0, ask_count = 10, ask_word = 11, ask_console = 16, ask_locate = 17 };
enum { ask_send = 19, ask_configstring = 21, ask_share_buffer = 78 };
enum { script_entity = 4, script_key = 8, script_value = 2056, npc_type = 13 };
enum { local_sound = 94, global_sound = 95, first_sound_configstring = 811 };
enum { ask_userinfo = 22, ask_allocate = 38, ask_free = 39, ask_keys = 40 };

// The engine shares these with the game, so no mod can move them.
enum { entity_legs = 300, entity_torso = 304, entity_player = sizeof(void*) == 8 ? 536 : 532 };
enum { entity_type = 4, entity_flags = 8, entity_place = 28, entity_sound = 276 };
enum { entity_kind = sizeof(void*) == 8 ? 904 : 800 };
enum { server_part = sizeof(void*) == 8 ? 576 : 560, server_flags = 8, server_contents = 44 };
enum { player_origin = 20, player_health = 244, player_ping = 524 };
enum {
    player_weapon = 176,
    player_weapons = 260,
    player_ammunition = 436,
    kinds_of_ammunition = 10
};

static const char last_line_of_request[] = "probe run ";

static const char userinfo[] =
    "\\name\\Alice\\ip\\127.0.0.1\\rate\\25000\\snaps\\40\\model\\kyle/default\\color1\\4"
    "\\forcepowers\\7-2-010330300000000330\\color2\\4\\handicap\\100\\cg_predictItems\\1"
    "\\saber1\\Kyle\\saber2\\none\\char_color_red\\255\\char_color_green\\255"
    "\\char_color_blue\\255";

static Function engine;
static Main shim;
static void* shim_library;
static FILE* console;
static char* entities;
static int entity_count;
static Word entity_size;
static char* player;
static int skipped_words;
static int joined;
static int watched;
static int now;
static int stopping;
static int stop_time;
static int frames;
static char* script_buffer;
static int has_stopwatch;
static double spent; // In the shim, since the last frame.
static struct {
    int time, angles[3], buttons;
    unsigned char weapon, force, item, action, forward, right, up;
} keys;

static int* field(char* record, int offset) {
    return (int*)(record + offset);
}

static Word call(int command, Word first, Word second) {
    const double start = thread_microseconds();
    const Word answer = shim(command, first, second, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    spent += thread_microseconds() - start;
    return answer;
}

/// Through the engine, to keep the order of its lines and ours.
__attribute__((format(printf, 1, 2))) static void print(const char* format, ...) {
    char text[2048];
    va_list list;
    va_start(list, format);
    vsnprintf(text, sizeof text, format, list);
    va_end(list);
    engine(ask_print, text);
}

static Word allocate_other_slot(void) {
    Word slot = engine(ask_allocate);
    if (slot == 0) {
        slot = engine(ask_allocate);
        engine(ask_free, (Word)0);
    }
    return slot;
}

static Word from_shim(Word number, ...) {
    Word a[15];
    va_list list;
    va_start(list, number);
    for (int index = 0; index < 15; ++index) {
        a[index] = va_arg(list, Word);
    }
    va_end(list);
    const int first = (int)a[0];
    switch ((int)number) {
    case ask_count:
        return engine(number) - skipped_words;
    case ask_word:
        a[0] = first + skipped_words;
        break;
    case ask_locate:
        entities = (char*)a[0];
        entity_count = (int)a[1];
        entity_size = (int)a[2];
        player = (char*)a[3];
        break;
    case ask_share_buffer:
        script_buffer = (char*)a[0];
        break;
    case ask_send:
        if (first <= 0) {
            print("probe-heard %s\n", (char*)a[1]);
        }
        if (first == 0) {
            return 0;
        }
        break;
    case ask_allocate:
        return allocate_other_slot();
    case ask_userinfo:
        if (first == 0) {
            return snprintf((char*)a[1], (size_t)(int)a[2], "%s", userinfo);
        }
        break;
    case ask_keys:
        if (first == 0) {
            memcpy((void*)a[1], &keys, sizeof keys);
            return 0;
        }
        break;
    default:
        break;
    }
    return engine(number, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11],
                  a[12], a[13], a[14]);
}

/// Valid until the next call.
static const char* word(Word index) {
    static char text[64];
    engine(ask_word, index, text, sizeof text);
    return text;
}

static int number_at(int index) {
    return (int)strtol(word(index), NULL, 10);
}

static void print_census(void) {
    int used = 0;
    for (int number = 32; number < entity_count; ++number) {
        const char* kind = *(char**)(entities + number * entity_size + entity_kind);
        used += kind != NULL && strcmp(kind, "freed") != 0;
    }
    print("probe-census %d %d %d\n", used, entity_count, frames);
}

static void print_npcs(void) {
    for (int number = 32; number < entity_count; ++number) {
        char* entity = entities + number * entity_size;
        if (*field(entity, entity_type) == npc_type) {
            const float* place = (float*)(entity + entity_place);
            print("probe-npc %d %f %f %f\n", number, (double)place[0], (double)place[1],
                  (double)place[2]);
        }
    }
}

/// As a map's script does, with the request's entity, key and value.
static void set_by_script(void) {
    enum { no_task = -1, room = 64 };
    *field(script_buffer, 0) = no_task;
    *field(script_buffer, script_entity) = number_at(2);
    engine(ask_word, (Word)3, script_buffer + script_key, (Word)room);
    engine(ask_word, (Word)4, script_buffer + script_value, (Word)room);
    call(call_script_set, 0, 0);
}

/// Mods keep the cheat for this to their admins.
static void arm(void) {
    *field(player, player_weapons) = 0x7ffe;
    for (int kind = 0; kind < kinds_of_ammunition; ++kind) {
        field(player, player_ammunition)[kind] = 300;
    }
}

/// Those that clients are being sent.
static void print_sounds(void) {
    for (int number = 32; number < entity_count; ++number) {
        char* entity = entities + number * entity_size;
        const int type = *field(entity, entity_type);
        if (type == local_sound || type == global_sound) {
            char name[256];
            engine(ask_configstring, (Word)first_sound_configstring + *field(entity, entity_sound),
                   name, sizeof name);
            const float* place = (float*)(entity + entity_place);
            print("probe-sound %s %s %.0f %.0f %.0f\n", name,
                  type == local_sound ? "at" : "everywhere", (double)place[0], (double)place[1],
                  (double)place[2]);
        }
    }
}

static void print_figure(int number) {
    char* entity = entities + number * entity_size;
    char* state = *(char**)(entity + entity_player);
    print("probe-figure %d %d %d %d\n", *field(entity, server_part + server_flags),
          *field(entity, server_part + server_contents), *field(state, player_weapon),
          *field(state, player_weapons));
}

static void obey(void) {
    if (strcmp(word(1), "join") == 0) {
        keys.time = now;
        joined = call(call_connect, 0, 1) == 0;
        call(call_begin, 0, 0);
    } else if (strcmp(word(1), "leave") == 0) {
        joined = 0;
        call(call_disconnect, 0, 0);
    } else if (strcmp(word(1), "turn") == 0) {
        keys.angles[1] = number_at(2) * 65536 / 360;
    } else if (strcmp(word(1), "figure") == 0) {
        print_figure(number_at(2));
    } else if (strcmp(word(1), "type") == 0) {
        skipped_words = 2;
        call(call_command, 0, 0);
        skipped_words = 0;
    } else if (strcmp(word(1), "keys") == 0) {
        keys.buttons = number_at(2);
        keys.weapon = (unsigned char)number_at(3);
        keys.action = (unsigned char)number_at(4);
    } else if (strcmp(word(1), "move") == 0) {
        keys.angles[0] = number_at(2) * 65536 / 360;
        keys.forward = (unsigned char)number_at(3);
        keys.up = (unsigned char)number_at(4);
    } else if (strcmp(word(1), "sounds") == 0) {
        print_sounds();
    } else if (strcmp(word(1), "arm") == 0) {
        arm();
    } else if (strcmp(word(1), "put") == 0) {
        for (int axis = 0; axis < 3; ++axis) {
            ((float*)(player + player_origin))[axis] = (float)number_at(2 + axis);
        }
    } else if (strcmp(word(1), "watch") == 0) {
        watched = number_at(2);
    } else if (strcmp(word(1), "run") == 0) {
        stopping = 1;
        stop_time = now + number_at(2);
    } else if (strcmp(word(1), "census") == 0) {
        print_census();
    } else if (strcmp(word(1), "npcs") == 0) {
        print_npcs();
    } else if (strcmp(word(1), "script") == 0) {
        set_by_script();
    } else if (strcmp(word(1), "stopwatch") == 0) {
        has_stopwatch = 1;
    } else {
        print("The probe does not know the request %s\n", word(1));
        fflush(stderr);
        _Exit(1);
    }
}

static void print_watched(void) {
    char* entity = entities + watched * entity_size;
    char* state = *(char**)(entity + entity_player);
    if (state == NULL) {
        return; // It has been freed.
    }
    const float* origin = (float*)(state + player_origin);
    print("probe-frame %d %f %f %f %d %d %d %d\n", now, (double)origin[0], (double)origin[1],
          (double)origin[2], *field(entity, entity_legs), *field(entity, entity_torso),
          *field(state, player_health), *field(entity, entity_flags));
}

/// Hands the engine the next request, which it runs before the next frame.
static void wait_for_request(void) {
    print("probe-waiting\n");
    fflush(stderr);
    char line[4096];
    do {
        if (fgets(line, sizeof line, console) == NULL) {
            _Exit(1); // The test has gone.
        }
        engine(ask_console, (Word)2, line);
    } while (strncmp(line, last_line_of_request, sizeof last_line_of_request - 1) != 0);
}

static void run_frame(Word time) {
    if (joined) {
        keys.time = now;
        *field(player, player_ping) = 0;
        call(call_think, 0, 0);
    }
    now = (int)time;
    call(call_frame, time, 0);
    if (has_stopwatch) {
        print("stopwatch-frame %.0f\n", spent);
    }
    spent = 0;
    ++frames;
    if (watched != 0) {
        print_watched();
    }
    if (stopping && now >= stop_time) {
        stopping = 0;
        wait_for_request();
    }
}

__attribute__((visibility("default"))) void dllEntry(Function syscall) {
    if (shim_library == NULL) {
        stay_loaded();
        console = fopen(getenv("PROBE_PIPE"), "rb");
    } else {
        close_library(shim_library); // As the engine would.
    }
    shim_library = open_library(getenv("PROBE_SHIM"));
    shim = (Main)find_symbol(shim_library, "vmMain");
    engine = syscall;
    ((void (*)(Function))find_symbol(shim_library, "dllEntry"))(from_shim);
}

__attribute__((visibility("default"))) Word vmMain(int command, Word a, Word b, Word c, Word d,
                                                   Word e, Word f, Word g, Word h, Word i, Word j,
                                                   Word k, Word l) {
    if (command == call_init) {
        joined = watched = 0;
    } else if (command == call_frame) {
        run_frame(a);
        return 0;
    } else if (command == call_console && strcmp(word(0), "probe") == 0) {
        obey();
        return 1;
    }
    const double start = thread_microseconds();
    const Word answer = shim(command, a, b, c, d, e, f, g, h, i, j, k, l);
    if (command == call_console) {
        spent += thread_microseconds() - start;
    }
    return answer;
}

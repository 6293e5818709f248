// A game module that stands between OpenJK and the shim. It gives the tests a console, a player in
// slot 0 of whom the engine knows nothing, and a view of the entities.
#define _POSIX_C_SOURCE 200809L

#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef intptr_t Word;
typedef Word (*Function)(Word, ...);
typedef Word (*Main)(int, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);

enum { call_init = 0, call_connect = 2, call_begin = 3, call_command = 6, call_think = 7 };
enum { call_frame = 8, call_console = 9 };
enum { ask_count = 10, ask_word = 11, ask_console = 16, ask_locate = 17, ask_send = 19 };
enum { ask_userinfo = 22, ask_keys = 40 };

static const char userinfo[] =
    "\\name\\Alice\\ip\\127.0.0.1\\rate\\25000\\snaps\\40\\model\\kyle/default\\color1\\4"
    "\\forcepowers\\7-2-010330300000000330\\color2\\4\\handicap\\100\\cg_predictItems\\1"
    "\\saber1\\Kyle\\saber2\\none\\char_color_red\\255\\char_color_green\\255"
    "\\char_color_blue\\255";

static Function engine;
static Main shim;
static int console = -1;
static char* entities;
static int entity_count;
static Word entity_size;
static char* player;
static int skipped_words;
static int joined;
static int watched;
static int now;
static int alarm_time;
static int frames;
static double longest_frame;
static struct {
    int time, angles[3], buttons;
    unsigned char weapon, force, item, action, forward, right, up;
} keys;

static int* field(char* record, int offset) {
    return (int*)(record + offset);
}

static Word call(int command, Word first, Word second) {
    return shim(command, first, second, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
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
    case ask_send:
        fprintf(stderr, "probe-heard %s\n", (char*)a[1]);
        return 0;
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
        const char* kind = *(char**)(entities + number * entity_size + 904);
        used += kind != NULL && strcmp(kind, "freed") != 0;
    }
    fprintf(stderr, "probe-census %d %d %d %.0f\n", used, entity_count, frames, longest_frame);
}

static void obey(void) {
    if (strcmp(word(1), "join") == 0) {
        keys.time = now;
        joined = call(call_connect, 0, 1) == 0;
        call(call_begin, 0, 0);
    } else if (strcmp(word(1), "type") == 0) {
        skipped_words = 2;
        call(call_command, 0, 0);
        skipped_words = 0;
    } else if (strcmp(word(1), "keys") == 0) {
        keys.buttons = number_at(2);
        keys.weapon = (unsigned char)number_at(3);
        keys.action = (unsigned char)number_at(4);
    } else if (strcmp(word(1), "watch") == 0) {
        watched = number_at(2);
    } else if (strcmp(word(1), "alarm") == 0) {
        alarm_time = now + number_at(2);
    } else {
        print_census();
    }
}

static double processor_microseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static void print_watched(void) {
    char* entity = entities + watched * entity_size;
    char* state = *(char**)(entity + 536);
    if (state == NULL) {
        return; // It has been freed.
    }
    const float* origin = (float*)(state + 20);
    fprintf(stderr, "probe-frame %d %f %f %f %d %d %d\n", now, (double)origin[0], (double)origin[1],
            (double)origin[2], *field(entity, 300), *field(entity, 304), *field(state, 244));
}

static void run_frame(Word time) {
    char typed[4096] = {0};
    if (read(console, typed, sizeof typed - 1) > 0) {
        engine(ask_console, (Word)2, typed);
    }
    if (joined) {
        keys.time = now;
        *field(player, 524) = 0; // The ping.
        call(call_think, 0, 0);
    }
    now = (int)time;
    const double start = processor_microseconds();
    call(call_frame, time, 0);
    const double spent = processor_microseconds() - start;
    longest_frame = spent > longest_frame ? spent : longest_frame;
    ++frames;
    if (watched != 0) {
        print_watched();
    }
    if (alarm_time != 0 && now >= alarm_time) {
        alarm_time = 0;
        fputs("probe-alarm\n", stderr);
    }
}

__attribute__((visibility("default"))) void dllEntry(Function syscall) {
    void* library = dlopen(getenv("PROBE_SHIM"), RTLD_NOW);
    if (library == NULL) {
        fprintf(stderr, "%s\n", dlerror());
        abort();
    }
    if (console < 0) {
        mkfifo(getenv("PROBE_PIPE"), 0600);
        console = open(getenv("PROBE_PIPE"), O_RDWR | O_NONBLOCK);
    }
    void (*entry)(Function) = NULL;
    *(void**)&entry = dlsym(library, "dllEntry");
    *(void**)&shim = dlsym(library, "vmMain");
    engine = syscall;
    entry(from_shim);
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
    return shim(command, a, b, c, d, e, f, g, h, i, j, k, l);
}

// A game module that stands between the engine and the shim, and prints the CPU time of each frame:
// that of every call into the shim since the frame before, console commands among them. It holds
// the game's own work, and leaves out the engine's snapshots and its spinning between frames.
#define _GNU_SOURCE

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef intptr_t Word;
typedef Word (*Function)(Word, ...);

enum { call_init = 0, call_frame = 8, ask_print = 0 };

static Function engine;
static Word (*shim)(int, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);
static int depth;
static double spent;

static double thread_microseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

__attribute__((visibility("default"))) void dllEntry(Function syscall) {
    void* library = dlopen("./timed.so", RTLD_NOW);
    if (library == NULL) {
        fprintf(stderr, "%s\n", dlerror());
        abort();
    }
    void (*enter)(Function) = NULL;
    *(void**)&enter = dlsym(library, "dllEntry");
    *(void**)&shim = dlsym(library, "vmMain");
    engine = syscall;
    enter(syscall);
}

__attribute__((visibility("default"))) Word vmMain(int command, Word a, Word b, Word c, Word d,
                                                   Word e, Word f, Word g, Word h, Word i, Word j,
                                                   Word k, Word l) {
    const double start = thread_microseconds();
    ++depth;
    const Word answer = shim(command, a, b, c, d, e, f, g, h, i, j, k, l);
    // A body's user command comes back in through the engine, within a call that is being timed.
    if (--depth > 0) {
        return answer;
    }
    spent += thread_microseconds() - start;
    if (command == call_init || command == call_frame) {
        char line[64];
        snprintf(line, sizeof line, "stopwatch-%s %.0f\n", command == call_init ? "load" : "frame",
                 spent);
        engine(ask_print, line);
        spent = 0;
    }
    return answer;
}

#define _GNU_SOURCE

#include "../system.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void* open_library(const char* path) {
    void* library = dlopen(path, RTLD_NOW);
    if (library == NULL) {
        fprintf(stderr, "%s\n", dlerror());
        abort();
    }
    return library;
}

void close_library(void* library) {
    dlclose(library);
}

Symbol find_symbol(void* library, const char* name) {
    Symbol symbol = NULL;
    *(void**)&symbol = dlsym(library, name);
    return symbol;
}

void stay_loaded(void) {
    static Dl_info self;
    dladdr(&self, &self);
    open_library(self.dli_fname);
}

double thread_microseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

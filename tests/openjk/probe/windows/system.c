#include "../system.h"

#include <stdio.h>
#include <windows.h>

void* open_library(const char* path) {
    HMODULE library = LoadLibraryA(path);
    if (library == NULL) {
        fprintf(stderr, "%s cannot be loaded: error %lu\n", path, GetLastError());
        fflush(stderr);
        ExitProcess(1);
    }
    return library;
}

void close_library(void* library) {
    FreeLibrary(library);
}

Symbol find_symbol(void* library, const char* name) {
    return (Symbol)GetProcAddress(library, name);
}

void stay_loaded(void) {
    static HMODULE self;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       (const char*)&self, &self);
}

static double microseconds(FILETIME time) {
    return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 10;
}

double thread_microseconds(void) {
    FILETIME created;
    FILETIME ended;
    FILETIME kernel;
    FILETIME user;
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return microseconds(kernel) + microseconds(user);
}

// What the probe needs of the operating system.
#pragma once

typedef void (*Symbol)(void);

/// Ends the process if the library cannot be loaded.
void* open_library(const char* path);
void close_library(void* library);
Symbol find_symbol(void* library, const char* name);

/// The engine unloads its game module at each map change, and the shim holds the probe's address.
void stay_loaded(void);

/// The processor time that this thread has used.
double thread_microseconds(void);

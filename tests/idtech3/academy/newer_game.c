// A game module that has only OpenJK's newer interface, as Jedi Knight Galaxies has.
#include <stddef.h>

// NOLINTNEXTLINE(readability-identifier-naming): the shim looks for this name.
void* GetModuleAPI(void) {
    return NULL;
}

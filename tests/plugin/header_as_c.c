/* Compiles the header as C, and lets the tests compare C's view of it with that of C++. */
#include <troupe/troupe.h>

size_t size_of_host_in_c(void) {
    return sizeof(troupe_host);
}

const char* version_seen_from_c(const troupe_plugin* plugin) {
    return plugin->version;
}

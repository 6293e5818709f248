#include "server_stub/system/system.hpp"

#include "server_stub/failure.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace troupe::server_stub {

SharedLibrary open_shared_library(const std::filesystem::path& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) {
        throw Failure(exit_bad_usage, std::string("cannot load the plugin: ") + dlerror());
    }
    return {handle, [](void* library) { dlclose(library); }};
}

AnyFunction find_function(const SharedLibrary& library, const char* name) {
    return reinterpret_cast<AnyFunction>(dlsym(library.get(), name));
}

std::filesystem::path program_file() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

// If one were closed, the next file to be opened would take its number and its traffic.
void prepare_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) {
            throw Failure(exit_failed, "a standard stream is closed");
        }
    }
}

} // namespace troupe::server_stub

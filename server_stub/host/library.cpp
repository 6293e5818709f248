#include "server_stub/host/library.hpp"

#include "server_stub/failure.hpp"

#include <fmt/core.h>

#include <dlfcn.h>

namespace troupe::server_stub {

// Given a bare name, dlopen would search the system's folders and not the current one.
Library::Library(const std::filesystem::path& file)
    : handle_(dlopen(std::filesystem::absolute(file).c_str(), RTLD_NOW | RTLD_LOCAL), dlclose) {
    if (!handle_) {
        throw Failure(exit_bad_usage, fmt::format("cannot load the plugin: {}", dlerror()));
    }
    const auto entry =
        reinterpret_cast<troupe_entry_function>(dlsym(handle_.get(), TROUPE_ENTRY_NAME));
    if (entry == nullptr) {
        throw Failure(exit_bad_usage, fmt::format("{} is not a Troupe library: it lacks {}",
                                                  file.string(), TROUPE_ENTRY_NAME));
    }
    plugin_ = entry();
    if (plugin_ == nullptr || plugin_->size < sizeof(troupe_plugin)) {
        throw Failure(exit_bad_usage, fmt::format("{} is older than this stub", file.string()));
    }
}

std::filesystem::path default_library() {
    constexpr const char* name = "libtroupe.so";
    const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    if (std::filesystem::exists(folder / name)) {
        return folder / name;
    }
    return (folder / TROUPE_LIBRARY_FOLDER / name).lexically_normal();
}

} // namespace troupe::server_stub

#include "plugin/idtech3/platform/library.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace troupe::idtech3 {

Library::Library(const std::filesystem::path& path)
    : handle_{dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL), [](void* handle) { dlclose(handle); }} {
    if (!handle_) {
        throw std::runtime_error{dlerror()};
    }
}

void* Library::symbol(const char* name) const {
    return dlsym(handle_.get(), name);
}

std::string_view library_ending() {
    return ".so";
}

std::filesystem::path own_path() {
    Dl_info info{};
    dladdr(reinterpret_cast<void*>(&own_path), &info);
    return info.dli_fname != nullptr ? info.dli_fname : "";
}

void* resident_export(const char* name, const CopyShim& /*copy_shim*/) {
    return dlsym(dlopen(own_path().c_str(), RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE), name);
}

} // namespace troupe::idtech3

#include "tests/support/library.hpp"

#include "tests/support/paths.hpp"
#include "tests/support/temporary_folder.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace troupe::tests {

Library::Library() : handle_(dlopen(library_path().c_str(), RTLD_NOW | RTLD_LOCAL)) {
    void* entry = handle_ == nullptr ? nullptr : dlsym(handle_, TROUPE_ENTRY_NAME);
    if (entry == nullptr) {
        throw std::runtime_error(dlerror());
    }
    plugin_ = reinterpret_cast<troupe_entry_function>(entry)();
}

Library::~Library() {
    dlclose(handle_);
}

bool Library::is_resident() {
    return read_file("/proc/self/maps").find(library_path().filename()) != std::string::npos;
}

} // namespace troupe::tests

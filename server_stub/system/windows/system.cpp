#include "server_stub/system/system.hpp"

#include "server_stub/failure.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace troupe::server_stub {

SharedLibrary open_shared_library(const std::filesystem::path& file) {
    HMODULE handle = LoadLibraryW(file.c_str());
    if (handle == nullptr) {
        const DWORD error = GetLastError();
        throw Failure(exit_bad_usage, "cannot load the plugin: " + file.string() +
                                          ": Windows error " + std::to_string(error));
    }
    return {handle, [](void* library) { FreeLibrary(static_cast<HMODULE>(library)); }};
}

AnyFunction find_function(const SharedLibrary& library, const char* name) {
    return reinterpret_cast<AnyFunction>(GetProcAddress(static_cast<HMODULE>(library.get()), name));
}

std::filesystem::path program_file() {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

// As text, they would change the ends of lines, and end at a Ctrl-Z.
void prepare_standard_streams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

} // namespace troupe::server_stub

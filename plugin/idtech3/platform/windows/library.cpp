#include "plugin/idtech3/platform/library.hpp"

#include <windows.h>

#include <system_error>

namespace troupe::idtech3 {
namespace {

constexpr const char* resident_name = "troupe_resident.dll";
/// By this the shim that the engine loaded tells the resident where it is.
constexpr const wchar_t* path_variable = L"TROUPE_SHIM_PATH";
constexpr DWORD longest_path = 32'768;

HMODULE own_module(DWORD flags = GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT) {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flags,
                       reinterpret_cast<const wchar_t*>(&own_module), &module);
    return module;
}

HMODULE load_resident(const CopyShim& copy_shim) {
    try {
        const Library copy{copy_shim(resident_name)};
        HMODULE module = nullptr;
        GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_PIN, resident_name, &module);
        return module;
    } catch (const std::runtime_error&) {
        // The server cannot write in its home. Its game must still start, and the plugin says why.
        return own_module(GET_MODULE_HANDLE_EX_FLAG_PIN);
    }
}

} // namespace

Library::Library(const std::filesystem::path& path)
    : handle_{nullptr, [](void* handle) { FreeLibrary(static_cast<HMODULE>(handle)); }} {
    // A dialog about a damaged file would stop a server that nobody sits at.
    const UINT mode = SetErrorMode(SEM_FAILCRITICALERRORS);
    handle_.reset(LoadLibraryW(std::filesystem::absolute(path).c_str()));
    const auto error = static_cast<int>(GetLastError());
    SetErrorMode(mode);
    if (!handle_) {
        throw std::system_error{error, std::system_category(), "Windows cannot load it"};
    }
}

void* Library::symbol(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_.get()), name));
}

std::string_view library_ending() {
    return ".dll";
}

std::filesystem::path own_path() {
    std::wstring path(longest_path, L'\0');
    path.resize(own_module() == GetModuleHandleA(resident_name)
                    ? GetEnvironmentVariableW(path_variable, path.data(), longest_path)
                    : GetModuleFileNameW(own_module(), path.data(), longest_path));
    return path;
}

// Windows locks a loaded file. An engine that takes its module from a `.pk3` writes or deletes that
// file at each map, and does not start the map if it cannot.
void* resident_export(const char* name, const CopyShim& copy_shim) {
    SetEnvironmentVariableW(path_variable, own_path().c_str());
    HMODULE resident = GetModuleHandleA(resident_name);
    return reinterpret_cast<void*>(
        GetProcAddress(resident != nullptr ? resident : load_resident(copy_shim), name));
}

} // namespace troupe::idtech3

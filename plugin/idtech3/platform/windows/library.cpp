#include "plugin/idtech3/platform/library.hpp"

#include <windows.h>

#include <system_error>

namespace troupe::idtech3 {
namespace {

HMODULE own_module(DWORD flags) {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flags,
                       reinterpret_cast<const wchar_t*>(&own_module), &module);
    return module;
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
    constexpr DWORD longest = 32'768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(own_module(GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT),
                                   path.data(), longest));
    return path;
}

void stay_loaded() {
    own_module(GET_MODULE_HANDLE_EX_FLAG_PIN);
}

} // namespace troupe::idtech3

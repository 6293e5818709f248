#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace troupe::idtech3 {

/// A shared library, loaded for as long as this lives.
class Library {
public:
    /// Throws `std::runtime_error` with the system's reason.
    explicit Library(const std::filesystem::path& path);

    /// Null if it exports no such name.
    [[nodiscard]] void* symbol(const char* name) const;

private:
    std::unique_ptr<void, void (*)(void*)> handle_;
};

/// `.so` or `.dll`.
std::string_view library_ending();

/// The path by which the engine loaded the shim.
std::filesystem::path own_path();

/// Makes a copy of the shim with that file name, and says where it is.
using CopyShim = std::function<std::filesystem::path(const std::string& file_name)>;
/// An export of the *resident*, the one shim in this process that stays in memory when the engine
/// unloads its game. It is the caller itself, or on Windows a copy.
void* resident_export(const char* name, const CopyShim& copy_shim);

} // namespace troupe::idtech3

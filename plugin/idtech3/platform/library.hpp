#pragma once

#include <filesystem>
#include <memory>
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
/// From now on the shim stays in memory when the engine unloads it.
void stay_loaded();

} // namespace troupe::idtech3

#pragma once

#include "server_stub/system/system.hpp"

#include <troupe/troupe.h>

#include <filesystem>

namespace troupe::server_stub {

/// The plugin's shared library, open for as long as this lives.
class Library {
public:
    /// Throws a Failure if the file is not a Troupe that this stub can use.
    explicit Library(const std::filesystem::path& file);

    /// What an older library lacks is null.
    const troupe_plugin* operator->() const { return &plugin_; }

private:
    SharedLibrary handle_;
    troupe_plugin plugin_{};
};

/// The library beside the executable, as in a build folder, or else the installed one.
std::filesystem::path default_library();

} // namespace troupe::server_stub

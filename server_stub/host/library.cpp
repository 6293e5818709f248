#include "server_stub/host/library.hpp"

#include "server_stub/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace troupe::server_stub {

// Given a bare name, the system would search its own folders and not the current one.
Library::Library(const std::filesystem::path& file)
    : handle_(open_shared_library(std::filesystem::absolute(file))) {
    const auto entry =
        reinterpret_cast<troupe_entry_function>(find_function(handle_, TROUPE_ENTRY_NAME));
    if (entry == nullptr) {
        throw Failure(exit_bad_usage, fmt::format("{} is not a Troupe library: it lacks {}",
                                                  file.string(), TROUPE_ENTRY_NAME));
    }
    constexpr std::size_t first_release_size = offsetof(troupe_plugin, public_chat);
    const troupe_plugin* table = entry();
    if (table == nullptr || table->size < first_release_size) {
        throw Failure(exit_bad_usage, fmt::format("{} is older than this stub", file.string()));
    }
    std::memcpy(&plugin_, table, std::min(table->size, sizeof plugin_));
}

std::filesystem::path default_library() {
    constexpr const char* name = TROUPE_LIBRARY_NAME;
    const auto folder = program_file().parent_path();
    if (std::filesystem::exists(folder / name)) {
        return folder / name;
    }
    return (folder / TROUPE_LIBRARY_FOLDER / name).lexically_normal();
}

} // namespace troupe::server_stub

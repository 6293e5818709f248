// What each operating system does in its own way, of all that playing a script needs.
#pragma once

#include <filesystem>
#include <memory>

namespace troupe::server_stub {

using SharedLibrary = std::unique_ptr<void, void (*)(void*)>;
using AnyFunction = void (*)();

/// `file` is an absolute path. Throws a Failure with the system's reason.
SharedLibrary open_shared_library(const std::filesystem::path& file);
/// Null if the library has none of that name.
AnyFunction find_function(const SharedLibrary& library, const char* name);

std::filesystem::path program_file();

/// Makes the standard streams carry the program's bytes, unchanged, and nothing else.
void prepare_standard_streams();

} // namespace troupe::server_stub

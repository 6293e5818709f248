// Where the build put the things under test.
#pragma once

#include <filesystem>

namespace troupe::tests {

std::filesystem::path library_path();
std::filesystem::path stub_path();
/// The project's root.
std::filesystem::path source_folder();

} // namespace troupe::tests

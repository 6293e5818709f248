// Where the build put the things under test.
#pragma once

#include <filesystem>

namespace troupe::tests {

std::filesystem::path library_path();
/// The stub of this build.
std::filesystem::path stub_path();
/// The stub that plays the tests' scripts. The environment variable `TROUPE_STUB` may name that of
/// another platform in place of this build's.
std::filesystem::path stub_under_test();
/// The project's root.
std::filesystem::path source_folder();

} // namespace troupe::tests

#include "tests/support/paths.hpp"

#include <cstdlib>

namespace troupe::tests {

std::filesystem::path library_path() {
    return TROUPE_LIBRARY;
}

std::filesystem::path stub_path() {
    return TROUPE_STUB;
}

std::filesystem::path stub_under_test() {
    const char* other = std::getenv("TROUPE_STUB");
    return other != nullptr ? other : stub_path();
}

std::filesystem::path source_folder() {
    return TROUPE_SOURCE;
}

} // namespace troupe::tests

#include "tests/support/paths.hpp"

namespace troupe::tests {

std::filesystem::path library_path() {
    return TROUPE_LIBRARY;
}

std::filesystem::path stub_path() {
    return TROUPE_STUB;
}

std::filesystem::path source_folder() {
    return TROUPE_SOURCE;
}

} // namespace troupe::tests

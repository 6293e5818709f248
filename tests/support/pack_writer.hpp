#pragma once

#include "tests/support/temporary_folder.hpp"

#include <string>

namespace troupe::tests {

/// Adds a compressed member to the `.pk3` named `pack` in `folder`, which it makes if need be.
void add_to_pack(const TemporaryFolder& folder, const std::string& pack, const std::string& member,
                 std::string_view bytes);

} // namespace troupe::tests

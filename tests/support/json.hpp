// Keeps the JSON library, which is slow to compile, in one file.
#pragma once

#include <string>

namespace troupe::tests {

bool is_json(const std::string& text);

} // namespace troupe::tests

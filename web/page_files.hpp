#pragma once

#include <optional>
#include <string_view>

namespace troupe::web {

/// A file of `page/`, by its path there. They are built into the program.
std::optional<std::string_view> page_file(std::string_view path);

} // namespace troupe::web

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace troupe::server_stub {

/// The number of the NPC with that key, in any letter case, in the JSON of `inspect("stage")`.
std::optional<std::uint32_t> number_for_key(std::string_view stage, std::string_view key);

} // namespace troupe::server_stub

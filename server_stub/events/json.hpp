#pragma once

#include "server_stub/events/event.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace troupe::server_stub {

/// One JSON object in printable ASCII, whatever bytes the event holds.
std::string as_json(const Event& event);

/// The number of the NPC with that key, in any letter case, in the JSON of `inspect("stage")`.
std::optional<std::uint32_t> number_for_key(const std::string& stage, std::string_view key);

} // namespace troupe::server_stub

#pragma once

#include "plugin/instance.hpp"

namespace troupe::plugin {

/// JSON about a topic of docs/dev/hosts.md, or nothing for another. It changes nothing.
std::optional<std::string> inspect(std::string_view topic, Instance& instance);

} // namespace troupe::plugin

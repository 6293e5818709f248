#pragma once

#include <nlohmann/json.hpp>

namespace troupe::web {

using Json = nlohmann::json;

/// Whatever bytes its texts hold.
inline std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace troupe::web

#include "plugin/inspect/json_writer.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace troupe::plugin {

Json::Json(std::string_view text) {
    const bool plain = std::ranges::all_of(
        text, [](char each) { return each >= ' ' && each <= '~' && each != '"' && each != '\\'; });
    text_ =
        plain ? fmt::format("\"{}\"", text)
              : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Json Json::object(const std::vector<std::pair<std::string_view, Json>>& members) {
    Json json;
    json.text_.assign(1, '{');
    for (const auto& [name, value] : members) {
        json.text_.append(json.text_.size() > 1 ? ",\"" : "\"")
            .append(name)
            .append("\":")
            .append(value.text_);
    }
    json.text_ += '}';
    return json;
}

} // namespace troupe::plugin

#pragma once

#include "routes/geometry.hpp"

#include <fmt/core.h>

#include <optional>
#include <string>
#include <vector>

/// JSON as text. Some of it is asked for ten times a second about thousands of NPCs, which is too
/// often to build a tree of values first.
namespace troupe::plugin {

class Json {
public:
    Json() = default; ///< `null`
    /// Bytes that are not UTF-8 are replaced.
    Json(std::string_view text);
    Json(const std::string& text) : Json{std::string_view{text}} {}
    Json(const char* text) : Json{std::string_view{text}} {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Json(Number number) : text_{fmt::format("{}", number)} {}
    Json(Vector position) : text_{fmt::format("[{},{},{}]", position.x, position.y, position.z)} {}

    static Json object(const std::vector<std::pair<std::string_view, Json>>& members);
    /// Of what `convert` makes of each item.
    static Json array(const auto& items, const auto& convert) {
        Json json;
        json.text_.assign(1, '[');
        for (const auto& item : items) {
            json.text_.append(json.text_.size() > 1 ? "," : "").append(Json{convert(item)}.text_);
        }
        json.text_ += ']';
        return json;
    }
    static Json array(const auto& items) {
        return array(items, [](const auto& item) -> const auto& { return item; });
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

} // namespace troupe::plugin

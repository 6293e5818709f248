#include "server_stub/host/stage_keys.hpp"

#include "server_stub/text.hpp"

#include <nlohmann/json.hpp>

namespace troupe::server_stub {

std::optional<std::uint32_t> number_for_key(std::string_view stage, std::string_view key) {
    const auto parsed = nlohmann::json::parse(stage, nullptr, /*allow_exceptions=*/false);
    if (key.empty() || !parsed.contains("npcs")) {
        return std::nullopt;
    }
    const std::string wanted = lower_case(key);
    for (const auto& npc : parsed["npcs"]) {
        const auto own = npc.find("key");
        if (own != npc.end() && own->is_string() && lower_case(own->get<std::string>()) == wanted) {
            return npc.at("number").get<std::uint32_t>();
        }
    }
    return std::nullopt;
}

} // namespace troupe::server_stub

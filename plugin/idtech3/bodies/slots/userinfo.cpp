#include "plugin/idtech3/bodies/slots/userinfo.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/platform/system.hpp"

namespace troupe::idtech3 {
namespace {

/// 32 hexadecimal digits. The game refuses one that is in use, so players must not foresee it.
std::string guid_for(int slot) {
    constexpr std::size_t digits = 32;
    static const std::string secret = std::to_string(random_number());
    const std::string number = std::to_string(slot);
    return secret + std::string(digits - secret.size() - number.size(), 'A') + number;
}

} // namespace

bool has_player_model(const Engine& engine, const std::string& model) {
    constexpr std::size_t longest = 40;
    const std::size_t slash = model.find('/');
    const std::string name = model.substr(0, slash);
    const std::string skin = slash == std::string::npos ? "default" : model.substr(slash + 1);
    return model.size() <= longest && is_plain_word(name) && is_plain_word(skin) &&
           engine.has_file("models/players/" + name + "/" + engine.spec().slot_rules.skin_prefix +
                           skin + ".skin");
}

std::string userinfo_for(const Engine& engine, const Look& look, int slot) {
    constexpr std::size_t longest_name = 31;
    const GameSpec& spec = engine.spec();
    const std::string name = look.name.empty()
                                 ? "NPC " + std::to_string(look.npc)
                                 : for_info_string(look.name, spec).substr(0, longest_name);
    const std::string model =
        has_player_model(engine, look.model) ? look.model : std::string{spec.default_model};

    const SlotRules& rules = spec.slot_rules;
    std::string info{rules.userinfo};
    const auto add = [&](const char* key, const std::string& value) {
        if (!value.empty() && value.find('\\') == std::string::npos) {
            info.append("\\").append(key).append("\\").append(value);
        }
    };
    add("name", name);
    add("ip",
        rules.joins_locally ? "localhost" : "127.77.0." + std::to_string(slot + 1) + ":29070");
    add("cl_guid", rules.wants_guid ? guid_for(slot) : "");
    add("password", engine.cvar("g_password"));
    for (const char* key : rules.model_keys) {
        add(key, model);
    }
    // Bodies count toward the teams' sizes, so they are spread evenly.
    add("team", slot % 2 == 0 ? "red" : "blue");
    return info;
}

} // namespace troupe::idtech3

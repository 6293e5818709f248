#include "plugin/idtech3/cvar_settings.hpp"

#include <nlohmann/json.hpp>

namespace troupe::idtech3 {
namespace {

std::string cvar_for(const std::string& setting) {
    return "troupe_" + setting;
}

} // namespace

CvarSettings::CvarSettings(const Engine& engine, const troupe_plugin& plugin,
                           troupe_instance* instance)
    : engine_{engine}, plugin_{plugin}, instance_{instance} {
    engine.register_cvar("troupe_game", "");
    engine.register_cvar("troupe_events", "0");
    engine.register_cvar("troupe_command", "npc");
    engine.register_cvar("troupe_passed_on", engine.spec().own_npc_commands);
    engine.register_cvar("troupe_bodies", "auto");
    engine.register_cvar("troupe_reserved_slots", "4");
    engine.register_cvar("troupe_vulnerable", "0");
    for (const auto& setting : nlohmann::json::parse(plugin.inspect(instance, "settings"))) {
        const auto& value = setting.at("default");
        const auto& name = setting.at("name").get_ref<const std::string&>();
        values_[name] = value.is_string() ? value.get<std::string>() : value.dump();
        engine.register_cvar(cvar_for(name), values_[name]);
    }
}

void CvarSettings::update() {
    for (auto& [name, value] : values_) {
        const std::string wanted = engine_.cvar(cvar_for(name));
        if (wanted == value) {
            continue;
        }
        if (const char* refusal = plugin_.configure(instance_, name.c_str(), wanted.c_str())) {
            engine_.log(cvar_for(name) + " stays " + value + ": " + refusal);
            engine_.set_cvar(cvar_for(name), value);
        } else {
            value = wanted;
        }
    }
}

} // namespace troupe::idtech3

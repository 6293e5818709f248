#include "tests/stress/inspection.hpp"

#include <nlohmann/json.hpp>

namespace troupe::stress {

using Json = nlohmann::json;

std::vector<CommandForm> command_forms(const StrictHost& host) {
    std::vector<CommandForm> forms;
    for (const Json& command : Json::parse(host.plugin.inspect(host.instance, "commands"))) {
        forms.push_back({command.at("usage")});
        for (const Json& option : command.at("options")) {
            forms.back().options.push_back(option.at("usage"));
        }
    }
    return forms;
}

std::map<std::uint32_t, std::string> states_of_npcs(const StrictHost& host) {
    const Json live = Json::parse(host.plugin.inspect(host.instance, "live"));
    std::map<std::uint32_t, std::string> states;
    for (const Json& npc : live.at("npcs")) {
        require(npc.at("pos").at(0).is_number(), "An NPC is somewhere", npc.dump());
        states.emplace(npc.at("number"), npc.at("state"));
    }
    return states;
}

void check_topic(const StrictHost& host, const std::string& topic) {
    if (const char* text = host.plugin.inspect(host.instance, topic.c_str())) {
        require(Json::accept(text), "Inspection gives JSON", text);
    }
}

} // namespace troupe::stress

#include "tests/support/json.hpp"

#include "tests/support/events.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace troupe::tests {
namespace {

using Json = nlohmann::json;

template <typename Value>
void read_optional(const Json& json, const char* name, Value& value) {
    if (const auto found = json.find(name); found != json.end() && !found->is_null()) {
        found->get_to(value);
    }
}

Event to_event(const Json& json) {
    Event event;
    json.at("event").get_to(event.type);
    json.at("t").get_to(event.time);
    read_optional(json, "npc", event.npc);
    read_optional(json, "line", event.line);
    read_optional(json, "route", event.route);
    read_optional(json, "waypoint", event.waypoint);
    read_optional(json, "to", event.to);
    read_optional(json, "from", event.from);
    read_optional(json, "kind", event.kind);
    read_optional(json, "name", event.name);
    read_optional(json, "text", event.text);
    read_optional(json, "phase", event.phase);
    read_optional(json, "reason", event.reason);
    read_optional(json, "manner", event.manner);
    read_optional(json, "target", event.target);
    read_optional(json, "place", event.place);
    read_optional(json, "emote", event.emote);
    read_optional(json, "yaw", event.yaw);
    if (const auto position = json.find("pos"); position != json.end() && !position->is_null()) {
        event.position = {position->at(0), position->at(1), position->at(2)};
    }
    for (const Json& point : json.value("waypoints", Json::array())) {
        event.waypoints.push_back({point.at(0), point.at(1), point.at(2)});
    }
    return event;
}

} // namespace

bool is_json(const std::string& text) {
    return Json::accept(text);
}

Events parse_events(const std::string& json_lines) {
    Events events;
    std::istringstream lines(json_lines);
    for (std::string line; std::getline(lines, line);) {
        events.add(to_event(Json::parse(line)));
    }
    return events;
}

} // namespace troupe::tests

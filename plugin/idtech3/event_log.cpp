#include "plugin/idtech3/event_log.hpp"

#include <nlohmann/json.hpp>

namespace troupe::idtech3 {
namespace {

void print_event(const Server& server, const char* kind, std::uint32_t npc,
                 const auto& add_fields) {
    if (server.engine.cvar_number("troupe_events") != 0) {
        nlohmann::ordered_json json{{"t", server.uptime.count()}, {"event", kind}, {"npc", npc}};
        add_fields(json);
        server.engine.print_line("troupe-event " + json.dump());
    }
}

} // namespace

void log_event(const Server& server, const troupe_event& event) {
    if (event.kind > TROUPE_EVENT_STALL) {
        return;
    }
    const bool arrival = event.kind == TROUPE_EVENT_ARRIVE;
    const std::string_view place = event.place;
    print_event(server, arrival ? "arrive" : "stall", event.npc, [&](nlohmann::ordered_json& json) {
        if (!place.empty()) {
            json["place"] = place;
        }
        if (!arrival) {
            json["reason"] = event.reason;
        } else if (place.empty()) {
            json["route"] = event.route;
            json["waypoint"] = event.waypoint;
        }
    });
}

void log_strike(const Server& server, const Strikes::Strike& strike) {
    print_event(server, "hurt", strike.npc,
                [&](nlohmann::ordered_json& json) { json["slot"] = strike.slot; });
}

} // namespace troupe::idtech3

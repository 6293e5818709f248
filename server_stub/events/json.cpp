#include "server_stub/events/json.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace troupe::server_stub {
namespace {

using Json = nlohmann::ordered_json;

Json as_array(Vector position) {
    // Adding zero turns -0 into 0.
    return {position.x + 0.0, position.y + 0.0, position.z + 0.0};
}

const char* reply_kind(std::uint32_t kind) {
    if (kind == TROUPE_REPLY_OK) {
        return "ok";
    }
    return kind == TROUPE_REPLY_WARNING ? "warning" : "error";
}

const char* manner_name(std::uint32_t manner) {
    constexpr std::array names{"say", "me", "shout", "whisper", "narrate"};
    return manner < names.size() ? names.at(manner) : names.front();
}

Json fields(const events::Input& input) {
    return {{"event", "input"}, {"line", input.line}, {"from", input.from}, {"text", input.text}};
}

Json fields(const events::Reply& reply) {
    return {{"event", "reply"},
            {"to", reply.to},
            {"kind", reply_kind(reply.kind)},
            {"text", reply.text}};
}

Json fields(const events::Chat& chat) {
    return {{"event", "chat"}, {"from", chat.from}, {"text", chat.text}};
}

Json fields(const events::Speech& speech) {
    const bool has_speaker = speech.manner != TROUPE_MANNER_NARRATE;
    return {{"event", "speech"},
            {"to", speech.to},
            {"npc", has_speaker ? Json(speech.npc) : Json(nullptr)},
            {"name", has_speaker ? Json(speech.name) : Json(nullptr)},
            {"text", speech.text},
            {"manner", manner_name(speech.manner)}};
}

Json fields(const events::Sound& sound) {
    return {{"event", "sound"},
            {"name", sound.name},
            {"pos", sound.position ? as_array(*sound.position) : Json(nullptr)}};
}

Json fields(const events::Fire& fire) {
    return {{"event", "fire"}, {"target", fire.target}};
}

Json fields(const events::Spawn& spawn) {
    return {{"event", "spawn"}, {"npc", spawn.npc}, {"pos", as_array(spawn.position)}};
}

Json fields(const events::Despawn& despawn) {
    return {{"event", "despawn"}, {"npc", despawn.npc}};
}

Json fields(const events::Emote& emote) {
    return {{"event", "emote"},
            {"npc", emote.npc},
            {"name", emote.name},
            {"phase", emote.exits ? "exit" : "start"}};
}

Json fields(const events::Arrive& arrive) {
    if (!arrive.place.empty()) {
        return {{"event", "arrive"}, {"npc", arrive.npc}, {"place", arrive.place}};
    }
    return {{"event", "arrive"},
            {"npc", arrive.npc},
            {"route", arrive.route},
            {"waypoint", arrive.waypoint}};
}

Json fields(const events::Stall& stall) {
    return {{"event", "stall"}, {"npc", stall.npc}, {"reason", stall.reason}};
}

Json fields(const events::Markers& markers) {
    Json waypoints = Json::array();
    for (const Vector waypoint : markers.waypoints) {
        waypoints.push_back(as_array(waypoint));
    }
    return {{"event", "markers"},
            {"to", markers.to},
            {"route", markers.route},
            {"waypoints", waypoints}};
}

Json fields(const events::Menu& menu) {
    return {{"event", "menu"},         {"to", menu.to},       {"name", menu.name},
            {"entries", menu.entries}, {"first", menu.first}, {"more", menu.more}};
}

Json fields(const events::Possess& possess) {
    return {{"event", "possess"},
            {"player", possess.player},
            {"npc", possess.npc},
            {"phase", possess.ends ? "end" : "start"}};
}

Json fields(const events::BodyState& body) {
    return {{"event", "body"},
            {"npc", body.npc},
            {"pos", as_array(body.position)},
            {"yaw", body.yaw},
            {"emote", body.emote ? Json(*body.emote) : Json(nullptr)}};
}

Json fields(const events::Listen& listen) {
    return {{"event", "listen"}, {"port", listen.port}, {"password", listen.password}};
}

Json fields(const events::Web& web) {
    return {{"event", "web"}, {"address", web.address}};
}

Json fields(const events::Welcome& welcome) {
    return {{"event", "welcome"}, {"to", welcome.to}};
}

Json fields(const events::Goodbye& goodbye) {
    return {{"event", "goodbye"}, {"reason", goodbye.reason}};
}

} // namespace

std::string as_json(const Event& event) {
    Json object = {{"t", event.time}};
    object.update(std::visit([](const auto& details) { return fields(details); }, event.details));
    return object.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

} // namespace troupe::server_stub

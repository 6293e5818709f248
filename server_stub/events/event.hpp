#pragma once

#include "server_stub/world/geometry.hpp"
#include "server_stub/world/players.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace troupe::server_stub {

namespace events {

struct Input {
    std::uint64_t line;
    std::string_view from;
    std::string_view text;
};
struct Reply {
    std::string_view to;
    std::uint32_t kind; ///< TROUPE_REPLY_*
    std::string_view text;
};
struct Chat {
    std::string_view from;
    std::string_view text;
};
struct Speech {
    std::string_view to;
    std::uint32_t npc;
    std::string_view name;
    std::string_view text;
    std::uint32_t manner; ///< TROUPE_MANNER_*
};
struct Sound {
    std::string_view name;
    std::optional<Vector> position; ///< Or else it is for everyone.
};
struct Fire {
    std::string_view target;
};
struct Spawn {
    std::uint32_t npc;
    Vector position;
};
struct Despawn {
    std::uint32_t npc;
};
struct Emote {
    std::uint32_t npc;
    std::string_view name;
    bool exits;
};
struct Arrive {
    std::uint32_t npc;
    std::uint32_t route;
    std::uint32_t waypoint;
    std::string_view place; ///< Or else it is a waypoint.
};
struct Stall {
    std::uint32_t npc;
    std::string_view reason;
};
struct Markers {
    std::string_view to;
    std::uint32_t route;
    std::vector<Vector> waypoints;
};
struct Menu {
    std::string_view to;
    std::string_view name;
    std::vector<std::string_view> entries; ///< With none, it is closed.
    std::uint32_t first;
    bool more;
};
struct Possess {
    std::string_view player;
    std::uint32_t npc;
    bool ends;
};
struct BodyState {
    std::uint32_t npc;
    Vector position;
    double yaw;
    std::optional<std::string_view> emote;
};
struct Listen {
    std::uint16_t port;
    std::string_view password;
};
struct Web {
    std::string_view address;
};
struct Welcome {
    std::string_view to;
};
struct Goodbye {
    std::string_view reason;
};

} // namespace events

/// Something that happened. It owns no text, so it lasts only while it is being published.
struct Event {
    using Details = std::variant<events::Input, events::Reply, events::Chat, events::Speech,
                                 events::Sound, events::Fire, events::Spawn, events::Despawn,
                                 events::Emote, events::Arrive, events::Stall, events::Markers,
                                 events::Menu, events::Possess, events::BodyState, events::Listen,
                                 events::Web, events::Welcome, events::Goodbye>;

    std::int64_t time;
    Details details;
    /// The one player whom it concerns, or null if everyone may see it.
    const Player* owner = nullptr;

    [[nodiscard]] bool is_refusal() const {
        const auto* reply = std::get_if<events::Reply>(&details);
        return reply != nullptr && reply->kind == TROUPE_REPLY_ERROR;
    }
};

} // namespace troupe::server_stub

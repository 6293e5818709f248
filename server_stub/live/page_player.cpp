#include "server_stub/live/page_player.hpp"

#include "server_stub/events/json.hpp"
#include "server_stub/lines/arguments.hpp"
#include "server_stub/text.hpp"

namespace troupe::server_stub {

PagePlayer::PagePlayer(boost::asio::io_context& context, Server& server, std::uint16_t port)
    : server_(server),
      seat_(server, server.world().players.join({.name = "director",
                                                 .permitted = true,
                                                 .remote = true,
                                                 .position = server.world().terrain.entrance()})),
      site_(context, port, *this),
      subscription_(server.publisher(), [this](const Event& event) { deliver(event); }) {}

bool PagePlayer::type(const std::string& text) {
    refused_ = false;
    if (text.find_first_of("\r\n") != std::string::npos) {
        seat_.reply(TROUPE_REPLY_ERROR, "Send one line at a time");
    } else if (const Request request = seat_.run_forgivingly(text);
               request.hang_up || request.wait > 0) {
        seat_.reply(TROUPE_REPLY_ERROR, "The page can neither wait nor leave");
    }
    return !refused_;
}

web::Moment PagePlayer::moment() {
    const World& world = server_.world();
    web::Moment now{.time = world.time,
                    .speed = world.speed,
                    .ground_revision = world.terrain.revision(),
                    .player = {seat_.player().position, seat_.player().yaw}};
    for (const Body* body : world.bodies.in_order_of_npc()) {
        now.yaws.emplace_back(body->npc(), body->yaw());
    }
    return now;
}

web::Ground PagePlayer::ground() {
    const Terrain& terrain = server_.world().terrain;
    web::Ground ground{.level = terrain.level()};
    for (const auto& [x, y] : terrain.walls().all()) {
        ground.walls.emplace_back(Vector{x.low, y.low}, Vector{x.high, y.high});
    }
    return ground;
}

std::optional<Vector> PagePlayer::footing(const std::string& position) {
    const auto words = split_words(position);
    if (words.size() != 3) {
        return std::nullopt;
    }
    try {
        return server_.world().terrain.footing(Arguments(words).position(0));
    } catch (const BadLine&) {
        return std::nullopt;
    }
}

void PagePlayer::deliver(const Event& event) {
    if (event.owner == &seat_.player() || std::holds_alternative<events::Chat>(event.details)) {
        refused_ = refused_ || event.is_refusal();
        site_.show(as_json(event));
    }
}

} // namespace troupe::server_stub

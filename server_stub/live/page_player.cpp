#include "server_stub/live/page_player.hpp"

#include "base/match.hpp"
#include "server_stub/events/prose.hpp"

namespace troupe::server_stub {

PagePlayer::PagePlayer(boost::asio::io_context& context, Server& server, std::uint16_t port)
    : server_(server),
      seat_(server, server.world().players.join({.name = "director",
                                                 .permitted = true,
                                                 .remote = true,
                                                 .position = server.world().terrain.entrance()})),
      site_({.port = port, .is_rehearsal = true}, *this), timer_(context),
      subscription_(server.publisher(), [this](const Event& event) { deliver(event); }) {
    serve_on();
}

void PagePlayer::serve_on() {
    timer_.expires_after(std::chrono::milliseconds{10});
    timer_.async_wait([this](boost::system::error_code cancelled) {
        if (!cancelled) {
            server_.observe_changed_players();
            site_.serve();
            serve_on();
        }
    });
}

bool PagePlayer::type(web::Admin /*admin*/, const std::string& line) {
    refused_ = false;
    if (const Request request = seat_.run_forgivingly(line); request.hang_up || request.wait > 0) {
        seat_.reply(TROUPE_REPLY_ERROR, "The page can neither wait nor leave");
    }
    server_.observe_changed_players();
    return !refused_;
}

web::Moment PagePlayer::moment() {
    const World& world = server_.world();
    web::Moment now{.speed = world.speed, .ground_revision = world.terrain.revision()};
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

void PagePlayer::deliver(const Event& event) {
    const PlayerId id = seat_.player().id;
    if (event.owner != &seat_.player() && !std::holds_alternative<events::Chat>(event.details)) {
        return;
    }
    refused_ = refused_ || event.is_refusal();
    match(
        event.details, [&](const events::Input& input) { site_.show_input(id, input.text); },
        [&](const events::Reply& reply) { site_.show_reply(id, reply.kind, reply.text); },
        // The page has all speech from the plugin.
        [](const events::Speech&) {},
        [&](const auto&) {
            site_.show_reply(id, TROUPE_REPLY_OK, as_prose(event, Colours::dropped));
        });
}

} // namespace troupe::server_stub

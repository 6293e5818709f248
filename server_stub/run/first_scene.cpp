#include "server_stub/run/first_scene.hpp"

#include "server_stub/failure.hpp"

namespace troupe::server_stub {

void load_first_scene(const std::string& path, Server& server, Publisher& publisher,
                      const Publisher::Reader& show_error) {
    const Publisher::Subscription errors(publisher, [&show_error](const Event& event) {
        const auto* reply = std::get_if<events::Reply>(&event.details);
        if (reply != nullptr && reply->kind == TROUPE_REPLY_ERROR) {
            show_error(event);
        }
    });
    if (!server.load_scene(*server.world().players.named(first_player_name), path)) {
        throw Failure(exit_failed, "the scene " + path + " was refused");
    }
}

} // namespace troupe::server_stub

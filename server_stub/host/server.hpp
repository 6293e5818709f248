#pragma once

#include "server_stub/host/host.hpp"
#include "server_stub/host/library.hpp"
#include "server_stub/options.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace troupe::server_stub {

/// The game server: a world, and one instance of the plugin that is kept informed about it.
/// Every call into the plugin is made here. Its end destroys the instance, which saves unsaved
/// work.
class Server {
public:
    /// Applies the settings and starts the first map. Throws a Failure if any of that is refused.
    /// `options` must outlast it.
    Server(const Options& options, Publisher& publisher, LogFunction log, bool (*is_stopping)());
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    World& world() { return host_.world; }
    Publisher& publisher() { return host_.publisher; }
    [[nodiscard]] const Password& password() const { return host_.password; }
    void publish(const Event::Details& details, const Player* owner = nullptr) const {
        host_.publish(details, owner);
    }

    void run_frame(std::int64_t milliseconds);
    /// Walls go with the old map. Players stay where they are. Throws a Failure, and changes
    /// nothing, if the game has no such map.
    void change_map(const std::string& name);
    /// Loads the file of `--scene`, if there is one. If it is refused, gives each line of the reply
    /// to `show_error`, and throws a Failure.
    void load_first_scene(const Publisher::Reader& show_error);
    /// True if the line was the plugin's.
    bool offer_chat(const Player& from, const std::string& line);

    void use(const Player& from, const Body& body);
    /// An older library hears nothing of it.
    void hurt(const Player& from, const Body& body);

    /// Tells the plugin of those who have come, gone or moved since it last heard.
    void observe_changed_players();
    /// The plugin's JSON about that topic, or `null`.
    [[nodiscard]] std::string inspect(const std::string& topic);

    /// Takes an NPC's number or key. Null if there is no such NPC or it has no body.
    Body* find_body(std::string_view npc);
    void push(Body& body, Vector position);
    /// Call it when a player or a body has changed. Possessed bodies follow their players, and the
    /// plugin hears of the possessions that are over.
    void keep_up_possessions();

private:
    void create_instance();
    void configure(const Setting& setting);
    /// Lasts until it is called again.
    troupe_world snapshot(std::span<const troupe_body> bodies);
    void observe(std::span<const troupe_body> bodies);

    const Options& options_;
    bool (*is_stopping_)();
    Host host_;
    Library library_;
    std::vector<troupe_player> players_seen_;
    std::uint64_t players_revision_seen_ = 0;
    std::unique_ptr<troupe_instance, void (*)(troupe_instance*)> instance_;
};

} // namespace troupe::server_stub

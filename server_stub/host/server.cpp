#include "server_stub/host/server.hpp"

#include "base/number.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/host/maps.hpp"
#include "server_stub/host/possession.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace troupe::server_stub {
namespace {

/// The number of the NPC with that key, in any letter case, in the JSON of `inspect("stage")`.
std::optional<std::uint32_t> number_for_key(const std::string& stage, std::string_view key) {
    const auto parsed = nlohmann::ordered_json::parse(stage, nullptr, /*allow_exceptions=*/false);
    if (key.empty() || !parsed.contains("npcs")) {
        return std::nullopt;
    }
    const std::string wanted = lower_case(key);
    for (const auto& npc : parsed["npcs"]) {
        const auto own = npc.find("key");
        if (own != npc.end() && own->is_string() && lower_case(own->get<std::string>()) == wanted) {
            return npc.at("number").get<std::uint32_t>();
        }
    }
    return std::nullopt;
}

} // namespace

Server::Server(const Options& options, Publisher& publisher, LogFunction log, bool (*is_stopping)())
    : options_(options), is_stopping_(is_stopping),
      host_{.world = {.bodies = Bodies(options.max_bodies)},
            .password = options.port ? Password::random() : Password(),
            .publisher = publisher,
            .log = std::move(log)},
      library_(options.plugin ? path_from(*options.plugin) : default_library()),
      instance_(nullptr, library_->destroy) {
    create_instance();
    for (const Setting& setting : options.settings) {
        configure(setting);
    }
    const PlayerId first = world().players.first();
    change_map(options.map.value_or("stub"));
    world().players.edit(first).position = world().terrain.entrance();
}

Server::~Server() {
    observe_changed_players();
    host_.closing = true;
}

void Server::run_frame(std::int64_t milliseconds) {
    world().time += milliseconds;
    world().players.step(milliseconds);
    keep_up_possessions();
    const troupe_world seen =
        snapshot(world().bodies.step(milliseconds, world().terrain, world().players));
    library_->frame(instance_.get(), world().time, &seen);
}

void Server::change_map(const std::string& name) {
    world().terrain.change_to(open_map(name, options_, host_.log, is_stopping_));
    observe_changed_players();
    library_->begin_map(instance_.get(), name.c_str(), world().time);
}

void Server::load_first_scene(const Publisher::Reader& show_error) {
    if (!options_.scene) {
        return;
    }
    const Publisher::Subscription errors(publisher(), [&show_error](const Event& event) {
        if (event.is_refusal()) {
            show_error(event);
        }
    });
    observe_changed_players();
    const troupe_player player = world().players.at(world().players.first()).view();
    if (!library_->load_scene(instance_.get(), &player, options_.scene->c_str())) {
        throw Failure(exit_failed, "the scene " + *options_.scene + " was refused");
    }
}

bool Server::offer_chat(const Player& from, const std::string& line) {
    observe_changed_players();
    const troupe_player player = from.view();
    const auto offer = library_->public_chat != nullptr ? library_->public_chat : library_->chat;
    return offer(instance_.get(), &player, line.c_str());
}

void Server::use(const Player& from, const Body& body) {
    observe_changed_players();
    const troupe_player player = from.view();
    library_->use(instance_.get(), &player, body.id());
}

void Server::hurt(const Player& from, const Body& body) {
    observe_changed_players();
    const troupe_player player = from.view();
    if (library_->hurt != nullptr) {
        library_->hurt(instance_.get(), &player, body.id());
    }
}

std::string Server::inspect(const std::string& topic) {
    const char* json = library_->inspect(instance_.get(), topic.c_str());
    return json != nullptr ? json : "null";
}

Body* Server::find_body(std::string_view npc) {
    auto number = to_number<std::uint32_t>(npc);
    if (!number) {
        number = number_for_key(inspect("stage"), npc);
    }
    return number ? world().bodies.of_npc(*number) : nullptr;
}

void Server::push(Body& body, Vector position) {
    body.push(position, world().terrain);
    const troupe_body report = body.report();
    observe({&report, 1});
}

void Server::keep_up_possessions() {
    for (const PlayerId player : follow_possessors(host_)) {
        library_->possession_ended(instance_.get(), player);
    }
}

void Server::create_instance() {
    troupe_host table = host_table(host_);
    table.data_folder = options_.data_folder.c_str();
    table.seed = options_.seed;
    instance_.reset(library_->create(&table));
    if (!instance_) {
        throw Failure(exit_failed, "the plugin did not start; its log says why");
    }
}

void Server::configure(const Setting& setting) {
    const char* refusal =
        library_->configure(instance_.get(), setting.name.c_str(), setting.value.c_str());
    if (refusal != nullptr) {
        throw Failure(exit_bad_usage, fmt::format("--set {}: {}", excerpt(setting.name), refusal));
    }
}

troupe_world Server::snapshot(std::span<const troupe_body> bodies) {
    const Players& players = world().players;
    if (std::exchange(players_revision_seen_, players.revision()) != players.revision()) {
        players_seen_ = players.views();
    }
    return {.size = sizeof(troupe_world),
            .players = players_seen_.data(),
            .player_count = players_seen_.size(),
            .bodies = bodies.data(),
            .body_count = bodies.size(),
            .body_size = sizeof(troupe_body)};
}

void Server::observe(std::span<const troupe_body> bodies) {
    const troupe_world seen = snapshot(bodies);
    library_->observe(instance_.get(), &seen);
}

// Passing only possessed bodies keeps the cost of a line independent of how many there are.
void Server::observe_changed_players() {
    if (players_revision_seen_ == world().players.revision()) {
        return;
    }
    keep_up_possessions();
    std::vector<troupe_body> possessed;
    for (const auto& [player, possession] : world().possessions) {
        if (const Body* body = world().bodies.find(possession.body)) {
            possessed.push_back(body->report());
        }
    }
    observe(possessed);
}

} // namespace troupe::server_stub

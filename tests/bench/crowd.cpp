#include "tests/bench/crowd.hpp"

#include "tests/bench/heap.hpp"
#include "tests/bench/scenes.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace troupe::bench {
namespace {

constexpr int frame_ms = 50;
constexpr double step_length = 150.0 * frame_ms / 1000;
constexpr int settling_frames = 60'000 / frame_ms;

constexpr std::array emotes{troupe_emote{sizeof(troupe_emote), "salute", false},
                            troupe_emote{sizeof(troupe_emote), "guard", true}};

/// The first is an admin. Those who are greeted stand at corners of routes all over the stage.
std::vector<troupe_player> players_for(std::size_t npc_count, Plot plot) {
    const std::size_t count = plot == Plot::greeting ? 64 : 1;
    std::vector<troupe_player> players;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t route = index * npc_count / npcs_per_route / count + 1;
        const std::size_t row = route / 32;
        players.push_back({.size = sizeof(troupe_player),
                           .id = static_cast<std::uint32_t>(index + 1),
                           .permissions = index == 0 ? std::uint32_t{TROUPE_PERMISSION_NPC} : 0,
                           .name = "player",
                           .position = {static_cast<double>(route % 32 * 700),
                                        static_cast<double>(row * 700), 24}});
    }
    return players;
}

class TemporaryFolder {
public:
    TemporaryFolder() {
        if (mkdtemp(path_.data()) == nullptr) {
            throw std::runtime_error("cannot make " + path_);
        }
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::string& path() const { return path_; }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "troupe-bench-XXXXXX";
};

Crowd& crowd_of(void* context) {
    return *static_cast<Crowd*>(context);
}

} // namespace

Crowd::Crowd(std::size_t npc_count, Plot plot)
    : plot_(plot), bodies_(npc_count), goals_(npc_count), players_(players_for(npc_count, plot)) {
    const troupe_host host = host_table();
    instance_.reset(plugin_.create(&host));
    const std::size_t bytes_before = heap::bytes_in_use();
    load_stage(walking_scene(npc_count, plot == Plot::acting, plot == Plot::greeting));
    play(settling_frames);
    check_plot();
    bytes_per_npc_ =
        static_cast<double>(heap::bytes_in_use() - bytes_before) / static_cast<double>(npc_count);
}

Crowd::Crowd(std::size_t npc_count, const std::string& scene)
    : plot_(Plot::walking), bodies_(npc_count), goals_(npc_count), players_(players_for(0, plot_)) {
    const troupe_host host = host_table();
    players_.front().position = {};
    instance_.reset(plugin_.create(&host));
    load_stage(scene);
}

const std::string& Crowd::data_folder() {
    static const TemporaryFolder folder;
    return folder.path();
}

void Crowd::command(const std::string& words) {
    plugin_.chat(instance_.get(), players_.data(), ("/npc " + words).c_str());
    if (!complaints_.empty()) {
        throw std::runtime_error(complaints_);
    }
}

void Crowd::join(troupe_vector position) {
    players_.push_back({.size = sizeof(troupe_player),
                        .id = static_cast<std::uint32_t>(players_.size() + 1),
                        .name = "player",
                        .position = position});
}

void Crowd::configure(const char* setting, std::size_t value) {
    if (const char* refusal =
            plugin_.configure(instance_.get(), setting, std::to_string(value).c_str())) {
        throw std::runtime_error(refusal);
    }
}

troupe_host Crowd::host_table() {
    troupe_host host{.size = sizeof host,
                     .context = this,
                     .data_folder = data_folder().c_str(),
                     .seed = 1,
                     .emotes = emotes.data(),
                     .emote_count = emotes.size()};
    host.spawn = [](void* context, troupe_body_id id, const troupe_look*, troupe_vector at,
                    double) {
        crowd_of(context).bodies_.at(id.index) = {.id = id, .position = at};
        ++crowd_of(context).tally_.spawns;
    };
    host.despawn = [](void* context, troupe_body_id id) {
        crowd_of(context).bodies_[id.index] = {};
    };
    host.place = [](void* context, troupe_body_id id, troupe_vector at, double) {
        crowd_of(context).bodies_[id.index] = {.id = id, .position = at};
    };
    host.walk = [](void* context, troupe_body_id id, const troupe_walk* walk) {
        Crowd& crowd = crowd_of(context);
        crowd.goals_[id.index] = walk->goal;
        crowd.bodies_[id.index].order = walk->order;
        crowd.bodies_[id.index].status =
            crowd.plot_ == Plot::stalled ? TROUPE_BODY_NO_PATH : TROUPE_BODY_MOVING;
    };
    host.stop = [](void* context, troupe_body_id id) {
        crowd_of(context).bodies_[id.index].status = TROUPE_BODY_STANDING;
    };
    host.face = [](void* context, troupe_body_id, double) { ++crowd_of(context).tally_.turns; };
    host.emote = [](void* context, troupe_body_id, const char*, bool) {
        ++crowd_of(context).tally_.emotes;
    };
    host.end_emote = [](void*, troupe_body_id, const char*) {};
    host.speak = [](void* context, const troupe_speech*) { ++crowd_of(context).tally_.speeches; };
    host.event = [](void* context, const troupe_event* event) {
        Tally& tally = crowd_of(context).tally_;
        ++(event->kind == TROUPE_EVENT_ARRIVE ? tally.arrivals : tally.stalls);
    };
    host.reply = [](void* context, std::uint32_t, std::uint32_t kind, const char* text) {
        if (kind == TROUPE_REPLY_ERROR) {
            crowd_of(context).complaints_ += text;
        }
    };
    return host;
}

void Crowd::load_stage(const std::string& scene) {
    configure("max_routes", 1000);
    plugin_.begin_map(instance_.get(), "bench", time_);
    const std::string path = data_folder() + "/crowd.scene";
    std::ofstream(path) << scene;
    if (!plugin_.load_scene(instance_.get(), players_.data(), path.c_str())) {
        throw std::runtime_error("the stage was refused: " + complaints_);
    }
}

void Crowd::check_plot() const {
    const std::size_t count = bodies_.size();
    const bool as_plotted = plot_ == Plot::stalled
                                ? tally_.stalls == count
                                : tally_.stalls == 0 && tally_.arrivals > 4 * count;
    if (tally_.spawns != count || !as_plotted || (plot_ == Plot::greeting && tally_.turns == 0)) {
        throw std::runtime_error(fmt::format("{} NPCs made {} spawns, {} arrivals and {} stalls",
                                             count, tally_.spawns, tally_.arrivals, tally_.stalls));
    }
}

void Crowd::move_bodies() {
    for (troupe_body& body : bodies_) {
        if (body.status != TROUPE_BODY_MOVING) {
            continue;
        }
        const troupe_vector& goal = goals_[body.id.index];
        const double east = goal.x - body.position.x;
        const double north = goal.y - body.position.y;
        const double distance = std::sqrt(east * east + north * north);
        if (distance <= step_length) {
            body = {.id = body.id, .order = body.order, .position = goal};
        } else {
            body.position.x += east * step_length / distance;
            body.position.y += north * step_length / distance;
            body.path_left = distance - step_length;
        }
    }
}

void Crowd::run_plugin() {
    const troupe_world world{.size = sizeof world,
                             .players = players_.data(),
                             .player_count = players_.size(),
                             .bodies = bodies_.data(),
                             .body_count = bodies_.size(),
                             .body_size = sizeof(troupe_body)};
    time_ += frame_ms;
    plugin_.frame(instance_.get(), time_, &world);
}

void Crowd::play(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        move_bodies();
        run_plugin();
    }
}

} // namespace troupe::bench

#pragma once

#include <troupe/troupe.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace troupe::bench {

enum class Plot {
    walking,  ///< Everyone walks all the time.
    acting,   ///< They also dwell, turn, emote and speak at waypoints.
    stalled,  ///< The host finds no path for anyone.
    greeting, ///< They walk, and greet the 64 players who stand among them.
};

/// What the plugin has sent to the host.
struct Tally {
    std::size_t spawns = 0;
    std::size_t arrivals = 0;
    std::size_t stalls = 0;
    std::size_t turns = 0;
    std::size_t emotes = 0;
    std::size_t speeches = 0;
};

/// A host with a stage of NPCs, ten to a route, and its players. It allocates nothing of its own
/// while it runs, and its functions only take note, so what is measured is the plugin.
class Crowd {
public:
    /// Loads the stage and plays it until it is steady. Throws if it does not go as plotted.
    Crowd(std::size_t npc_count, Plot plot);
    /// Loads that scene, which has `npc_count` NPCs, and plays nothing. The one player is at 0 0.
    Crowd(std::size_t npc_count, const std::string& scene);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    /// Both throw if they are refused.
    void command(const std::string& words);
    void configure(const char* setting, std::size_t value);
    /// Adds a player who is no admin.
    void join(troupe_vector position);

    /// Where the host looks for `routines/`.
    static const std::string& data_folder();

    /// The host's half of a frame.
    void move_bodies();
    /// The plugin's half.
    void run_plugin();
    void play(int frames);

    std::span<const troupe_body> bodies() const { return bodies_; }
    /// Where each of `bodies` is going.
    std::span<const troupe_vector> goals() const { return goals_; }
    const Tally& tally() const { return tally_; }
    /// The heap that the stage added to an empty instance once it was steady, divided among the
    /// NPCs.
    double bytes_per_npc() const { return bytes_per_npc_; }

private:
    troupe_host host_table();
    void load_stage(const std::string& scene);
    void check_plot() const;

    Plot plot_;
    std::vector<troupe_body> bodies_;
    std::vector<troupe_vector> goals_;
    std::vector<troupe_player> players_;
    Tally tally_;
    std::string complaints_;
    std::int64_t time_ = 0;
    double bytes_per_npc_ = 0;
    const troupe_plugin& plugin_ = *troupe_entry_v1();
    // Last, because the plugin calls back while it is being destroyed.
    std::unique_ptr<troupe_instance, void (*)(troupe_instance*)> instance_{nullptr,
                                                                           plugin_.destroy};
};

} // namespace troupe::bench

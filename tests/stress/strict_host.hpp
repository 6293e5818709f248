#pragma once

#include <troupe/troupe.h>

#include <filesystem>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace troupe::stress {

/// Ends the process, as a fuzzer needs. An exception would not get past the plugin.
void require(bool holds, std::string_view what, std::string_view detail = {});

void write_file(const std::filesystem::path& path, std::string_view bytes);
std::string read_file(const std::filesystem::path& path);

struct Reply {
    std::uint32_t kind = TROUPE_REPLY_OK; ///< The gravest of its lines.
    std::string text;

    [[nodiscard]] bool is_refusal() const { return kind == TROUPE_REPLY_ERROR; }
};

/// A host that ends the process when the plugin breaks a rule of the C header, or logs an internal
/// error. It starts on the map "stress", in a data folder of its own, with one admin.
class StrictHost {
public:
    struct Body {
        std::uint32_t npc = 0;
        troupe_body report{};
        troupe_vector goal{};
    };

    /// `failing` is the share of spawns, walks and queries that go wrong.
    explicit StrictHost(std::uint64_t seed = 1, double failing = 0);
    StrictHost(const StrictHost&) = delete;
    StrictHost& operator=(const StrictHost&) = delete;
    ~StrictHost();

    Reply chat(const troupe_player& from, const std::string& line);
    /// What the first player types after `/npc`.
    Reply npc(const std::string& command) { return chat(players.front(), "/npc " + command); }
    /// The same, for one that must not be refused.
    void direct(const std::string& command);
    Reply load(std::string_view scene);
    /// The stage, as a scene file.
    std::string saved();
    void frame(std::int64_t step = 50);

    /// Requires that the stage can be saved, and that `twin` loads it and saves the same.
    void check_round_trip(StrictHost& twin);

    const troupe_plugin& plugin = *troupe_entry_v1();
    troupe_instance* instance = nullptr;
    std::filesystem::path folder;
    std::vector<troupe_player> players;
    std::map<std::uint32_t, Body> bodies; ///< By index.
    /// It wraps, as the clock of a game does.
    std::int32_t time = 0;

private:
    static StrictHost& of(void* context) { return *static_cast<StrictHost*>(context); }
    static void add_orders(troupe_host& table);
    static void add_messages(troupe_host& table);
    static void add_queries(troupe_host& table);
    /// `aim`, sounds and targets.
    static void add_map(troupe_host& table);
    Body& body(troupe_body_id id);
    bool fails() { return failing_(random_); }
    std::uint32_t answer(double* value, double truth);

    std::mt19937_64 random_;
    std::bernoulli_distribution failing_;
    std::map<std::uint32_t, std::uint32_t> ended_generations_;
    std::map<std::uint32_t, std::uint32_t> possessed_; ///< The index of each possessor's body.
    Reply reply_;
};

} // namespace troupe::stress

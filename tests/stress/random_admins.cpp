// troupe-admins <steps> [<first seed>]: admins, players and a host act at random, and the plugin
// must stay consistent. Each 2,000 steps have the next seed, and with an odd one the host fails.

#include "tests/stress/typist.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <set>

namespace troupe::stress {
namespace {

class Rehearsal {
public:
    Rehearsal(std::uint64_t seed, bool traced)
        : random_{seed}, host_{seed, seed % 2 == 0 ? 0 : 0.1}, traced_{traced} {
        write_file(host_.folder / "import/schedule.json",
                   R"({"locations": [{"id": "inn", "position": {"x": 2, "y": 1, "z": -3}}],
                       "entries": [{"id": "r1", "locationId": "inn"}]})");
        // The clock wraps within the first minutes.
        host_.time = INT32_MAX - 60'000;
        host_.plugin.restart_map(host_.instance, host_.time);
    }

    /// Returns whether it was a command that was not refused.
    bool step() {
        const std::uint64_t roll = below(100);
        bool accepted = false;
        if (roll < 60) {
            accepted = type();
        } else if (roll < 90) {
            pass_time();
        } else if (roll < 99) {
            disturb();
        } else {
            change_map();
        }
        check_bodies();
        if (below(20) == 0) {
            host_.check_round_trip(twin_);
            for (const char* topic :
                 {"stage", "talk", "first 1 live", "weeks", "week 1", "why 1", "why 2"}) {
                check_topic(host_, topic);
            }
        }
        return accepted;
    }

private:
    std::size_t below(std::size_t end) { return static_cast<std::size_t>(random_() % end); }
    troupe_player& anyone() { return host_.players.at(below(host_.players.size())); }

    void trace(const std::string& line) const {
        if (traced_) {
            std::cout << line << std::endl;
        }
    }

    bool type() {
        const troupe_player& player = anyone();
        const std::string line = typist_.line();
        trace(std::to_string(player.id) + ": " + line);
        const bool is_guest = player.permissions == 0 && line.starts_with("/npc ") &&
                              !line.starts_with("/npc talk") && !line.starts_with("/npc cal");
        if (is_guest) {
            // Between frames, typing is how a player joins. Triggers answer at the next command.
            host_.chat(player, "/npc list");
            host_.npc("get");
        }
        const std::string before = is_guest ? host_.saved() : "";
        const Reply reply = host_.chat(player, line);
        trace(reply.text);
        const std::string after = is_guest ? host_.saved() : "";
        require(after == before, "Only admins change the stage",
                line + '\n' + before + "\nbecame\n" + after);
        require(!line.starts_with("/npc ") || !reply.text.empty() || line.starts_with("/npc talk"),
                "A command is answered", line);
        return !reply.is_refusal();
    }

    void pass_time() {
        constexpr std::array<std::int64_t, 10> steps{50,   50, 50,        300,   1000,
                                                     9000, 0,  3'600'000, -5000, INT32_MAX};
        const std::int64_t length = steps.at(below(below(10) == 0 ? steps.size() : 6));
        trace("frames of " + std::to_string(length));
        for (std::uint64_t left = 1 + below(5); left > 0; --left) {
            host_.frame(length);
        }
    }

    void disturb() {
        const std::uint64_t roll = below(5);
        trace(std::string{"disturbance "}.append(std::to_string(roll)));
        if (roll == 0 && host_.players.size() < 5) {
            host_.players.push_back({.size = sizeof(troupe_player),
                                     .id = ++last_id_,
                                     .flags = static_cast<std::uint32_t>(below(3)),
                                     .permissions = below(4) > 0 ? 1U : 0U,
                                     .name = "guest\n^1%s"});
        } else if (roll == 1 && host_.players.size() > 1) {
            host_.players.erase(host_.players.begin() + 1);
            check_nobody_serves_the_gone();
        } else if (roll == 2) {
            anyone().position = {static_cast<double>(below(4) * below(4) * 400), 0, 24};
        } else if (!host_.bodies.empty()) {
            troupe_body& body =
                std::next(host_.bodies.begin(), static_cast<int>(below(host_.bodies.size())))
                    ->second.report;
            if (roll == 3) {
                body.status = TROUPE_BODY_BLOCKED + static_cast<std::uint32_t>(below(4));
            } else {
                (below(2) == 0 ? host_.plugin.use : host_.plugin.hurt)(host_.instance, &anyone(),
                                                                       body.id);
            }
        }
    }

    void change_map() {
        const bool restarts = below(4) > 0;
        trace(restarts ? "restart" : "map change");
        host_.time = below(2) == 0 ? 0 : host_.time;
        if (restarts) {
            host_.plugin.restart_map(host_.instance, host_.time);
            return;
        }
        host_.plugin.end_map(host_.instance);
        require(host_.bodies.empty(), "The end of a map despawns every body");
        host_.plugin.begin_map(host_.instance, "stress", host_.time);
        if (below(4) > 0) {
            host_.npc("scene load copy");
        }
    }

    /// A player who has gone has no name, so it would be missing in these.
    void check_nobody_serves_the_gone() {
        host_.frame(0);
        for (const char* listing : {"list", "script"}) {
            const std::string text = host_.npc(listing).text;
            require(text.find("following ,") == std::string::npos,
                    "Nobody follows a player who has gone", text);
            require(host_.players.size() > 1 || text.find("guest") == std::string::npos ||
                        text.find("Playing for") == std::string::npos,
                    "No script plays for a player who has gone", text);
        }
    }

    void check_bodies() const {
        const auto states = states_of_npcs(host_);
        std::set<std::uint32_t> embodied;
        for (const auto& [index, body] : host_.bodies) {
            const auto state = states.find(body.npc);
            require(state != states.end() && state->second != "away" && state->second != "distant",
                    "A body is that of an NPC who is there", std::to_string(body.npc));
            require(embodied.insert(body.npc).second, "An NPC has one body at most");
        }
        for (const auto& [npc, state] : states) {
            require(state != "present" || embodied.contains(npc), "An NPC who is there has a body",
                    std::to_string(npc));
        }
    }

    std::mt19937_64 random_;
    StrictHost host_;
    StrictHost twin_;
    Typist typist_{host_, random_};
    bool traced_;
    std::uint32_t last_id_ = 1;
};

} // namespace
} // namespace troupe::stress

int main(int count, char** arguments) {
    constexpr std::uint64_t steps_a_seed = 2000;
    const std::uint64_t steps = count > 1 ? std::stoull(arguments[1]) : 2 * steps_a_seed;
    std::uint64_t seed = count > 2 ? std::stoull(arguments[2]) : 0;
    std::uint64_t accepted = 0;
    for (std::uint64_t done = 0; done < steps; ++seed) {
        std::cout << "Seed " << seed << std::endl;
        // A single seed is run to see what went wrong.
        troupe::stress::Rehearsal rehearsal{seed, steps <= steps_a_seed};
        for (const std::uint64_t end = std::min(done + steps_a_seed, steps); done < end; ++done) {
            accepted += rehearsal.step() ? 1U : 0U;
        }
    }
    std::cout << steps << " steps, and " << accepted << " commands that were accepted\n";
    // A typist who is always refused would prove nothing.
    return accepted * 6 < steps ? 1 : 0;
}

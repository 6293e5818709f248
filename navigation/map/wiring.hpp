#pragma once

#include "navigation/map/signals.hpp"

namespace troupe::navigation {

/// All that sets an entity off.
struct Causes {
    struct Source {
        std::size_t entity = 0;
        Switch control;
    };

    std::vector<Source> sources; ///< Its own come first.
    double period = 0;           ///< Of a timer, or 0.
    bool at_start = false;
};

/// Which entities set off which, by the names that they target. Letter case does not count.
class Wiring {
public:
    Wiring(const Contents& contents, const Movers& movers, Effort& effort);

    /// Follows only the relays that are at least as sure as `least`. What sets off one of a team
    /// sets off all.
    [[nodiscard]] Causes causes_of(std::size_t entity, Certainty least = Certainty::always) const;
    /// The name that it answers to, which for one of a team is the team's.
    [[nodiscard]] const std::string& name_of(std::size_t entity) const;
    /// The entities that `entity` targets, in the map's order.
    [[nodiscard]] std::span<const std::size_t> targets_of(const Entity& entity) const;

private:
    /// An entity, or a team under the index of its leader.
    struct Node {
        std::size_t leader = 0;
        std::string name;
        Signals signals;
        std::vector<Causes::Source> sources;
        std::optional<Switch> sensor; ///< A door that opens by itself is a switch for its targets.
    };

    struct Sender {
        std::size_t node = 0;
        double delay = 0;
    };

    void add_causes(const Sender& sender, bool is_first, Causes& causes) const;

    Effort& effort_;
    std::vector<Node> nodes_;
    std::map<std::string, std::vector<std::size_t>> bearers_; ///< By name.
    std::map<std::string, std::vector<Sender>> senders_;      ///< By the name that they target.
};

} // namespace troupe::navigation

#pragma once

#include "navigation/simulation/simulation.hpp"
#include "tests/support/map_writer.hpp"

#include <set>

namespace troupe::tests {

/// A generated map on which bodies are steered, at 20 frames a second. Positions are those of the
/// feet.
class TrialGround {
public:
    using Body = navigation::Simulation::Body;
    using Status = navigation::Decision::Status;
    static constexpr double frame = 0.05;

    explicit TrialGround(const MapWriter& map);

    /// Puts a body at `from`, with an order to walk to `to`.
    Body& send(int number, Vector from, Vector to);
    Body& put(int number, Vector position);
    void order(Body& body, Vector to);
    /// The one player, who does not move, but may be trying to.
    void stand_player(Vector position, Vector intent = {});

    /// Runs until `is_done`, which is asked before each frame. False if `seconds` were too few.
    bool run(double seconds, const std::function<bool()>& is_done);
    void wait(double seconds);
    /// Whether all bodies come to stand on their goals in that time. Fails the test if one dies.
    bool all_arrive(double seconds = 30);

    /// How a body would travel. Empty if it cannot.
    [[nodiscard]] std::set<navigation::Move> moves(Vector from, Vector to) const;
    [[nodiscard]] std::string obstacle(Vector from, Vector to) const;

    const navigation::Level level;
    navigation::Simulation simulation{level};
    navigation::Budget budget = navigation::Terrain::budget_of_a_frame;
    double now = 0;

private:
    std::set<const Body*> bodies_;
};

Vector feet_of(const TrialGround::Body& body);

} // namespace troupe::tests

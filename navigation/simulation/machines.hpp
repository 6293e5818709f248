#pragma once

#include "navigation/map/map.hpp"

#include <span>

namespace troupe::navigation {

/// A map's machines as they run in the game. The map must outlive it.
class Machines {
public:
    explicit Machines(const Map& map);

    /// How far `Map::machines[index]` is from its first stop. None while it is absent or broken.
    [[nodiscard]] std::optional<Vector> offset_of(std::size_t index) const;

    /// A body is there in this frame, on the machine with the model `ground` or else 0. That sets
    /// off automatic doors and plats, and the switches that work by touch.
    void touch(const Box& body, int ground);
    /// A body uses or shoots the switch with that model. One that is worked otherwise ignores it.
    /// Where the body looks and how long it holds the key are not checked, and one shot breaks all.
    void handle(int model, Handling handling);
    /// As an admin's `fire`: sets off those that have this name, in any letter case.
    void fire(std::string_view name);
    /// Bodies do not hold a machine up.
    void step(double seconds);

private:
    /// A wall or a breakable is `away` when it is not as it started, and so is a train that runs.
    enum class Phase : std::uint8_t { resting, leaving, away, returning };

    /// One switch of one machine.
    struct Wire {
        double ready_at = 0;
        double arrives_at = HUGE_VAL;
    };

    struct State {
        Phase phase = Phase::resting;
        double since = 0;
        /// How much of the way to its last stop it had made by then, and how much its leader had.
        double share = 0;
        double leader_share = 0;
        double timer_at = HUGE_VAL;
        bool is_locked = false;
        std::vector<Wire> wires;
    };

    [[nodiscard]] double share_of(std::size_t index, double start, double travel,
                                  double time) const;
    [[nodiscard]] double phase_end(std::size_t index) const;
    void enter(std::size_t index, Phase phase, double time);
    void sense(std::size_t index, const Box& body, int ground);
    void work(std::size_t index, std::size_t wire);
    void hear(std::size_t index);
    void answer(std::size_t index);
    void set_off(std::size_t index);
    void catch_up(std::size_t index);

    const Map& map_;
    std::vector<State> states_; ///< One for each machine.
    double now_ = 0;
};

} // namespace troupe::navigation

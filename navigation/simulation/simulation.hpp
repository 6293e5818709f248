#pragma once

#include "navigation/motion/physics.hpp"
#include "navigation/simulation/machines.hpp"
#include "navigation/steering/walker.hpp"

namespace troupe::navigation {

/// A map that runs without a game: its machines move, and its bodies are steered as a game's are.
class Simulation final : private People {
public:
    /// The level must outlive it.
    explicit Simulation(const Level& level);

    struct Body {
        Body(Terrain& terrain, int number) : walker{terrain, number} {}

        Directions directions;
        Posture posture = Posture::upright;
        Stance stance;
        Walker walker;
        Decision decision; ///< Its last.
        bool is_dead = false;
    };

    /// Adds the body, or moves it. It is set down on the floor, if that is near.
    Body& put(int number, Vector position, double yaw);
    void remove_unless(const std::function<bool(int number)>& stays);
    [[nodiscard]] Body* find(int number);
    /// They set off machines, and bodies go round them. Nothing moves them.
    void set_players(std::vector<Person> players) { players_ = std::move(players); }
    void fire(std::string_view name) {
        machines_.fire(name);
        terrain_.note_fired(name);
    }

    void step(double seconds, Budget budget = Terrain::budget_of_a_frame);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

private:
    void find(const Box& area, std::vector<Person>& found) const override;
    void move(Body& body, double seconds);
    void move_machines(double seconds);
    void push_out(Stance& stance) const;

    const Level& level_;
    MapWorld world_;
    Machines machines_;
    Terrain terrain_{world_, *this};
    std::map<int, Body> bodies_;
    std::vector<Person> players_;
    std::vector<Person> crowd_; ///< Everyone at the start of the frame, from west to east.
};

} // namespace troupe::navigation

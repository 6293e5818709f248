#pragma once

#include "navigation/steering/terrain.hpp"

namespace troupe::navigation {

/// The people near one body, and how it gets past them.
class Crowd {
public:
    Crowd(const Terrain& terrain, int number) : terrain_{terrain}, number_{number} {}

    /// Call it first in each frame.
    void look_around(Vector position);

    /// Where to put a body that is meant for `position`: there, unless a real player is in the way
    /// and there is free floor a few steps off.
    Vector clear_of_players(Vector position);
    /// The same for a player, whom only bodies would let out again.
    Vector clear_of_all_but_bodies(Vector position);

    [[nodiscard]] bool overlaps_anyone() const;
    /// Whether someone who is no real player is within `reach` of `point`, along both level axes.
    [[nodiscard]] bool has_extra_near(Vector point, double reach) const;
    [[nodiscard]] bool has_player_near(Vector point, double reach) const;
    /// Whether the body would run into a real player, whom it is now clear of.
    [[nodiscard]] bool meets_player(Vector move) const;
    /// The way that a real player is trying to go, who is up against the body. Zero if none is.
    [[nodiscard]] Vector push() const;

    struct Passage {
        Vector velocity;
        std::optional<Person> hindrance; ///< Who is in the straight way.
        bool queues = false;             ///< They go the same way, and the body keeps behind.

        [[nodiscard]] bool has_player() const {
            return hindrance && hindrance->kind == Person::Kind::player;
        }
    };

    /// The velocity nearest to `wanted` that meets nobody, or `wanted` if there is none.
    /// The walk ends in `left` units. With `players_only`, the body is passing through the rest.
    Passage find_passage(Vector wanted, double left, bool players_only);

private:
    Vector clear_of(bool (*counts)(const Person&), Vector position);
    [[nodiscard]] bool overlaps(const Person& person, Vector point) const;
    [[nodiscard]] bool meets(const Person& person, Vector move, double margin) const;
    [[nodiscard]] const Person* first_met(Vector velocity, double seconds, bool players_only) const;
    [[nodiscard]] bool is_ahead_in_queue(const Person& person, Vector wanted) const;
    [[nodiscard]] const Person* next_in_queue(Vector wanted, double left) const;
    [[nodiscard]] bool is_oncoming(const Person& person, Vector wanted) const;
    /// None unless bodies come the other way, between walls.
    [[nodiscard]] std::optional<Passage> keep_right(Vector wanted) const;
    Passage step_round(const Person& met, Vector wanted, double seconds, bool players_only);
    [[nodiscard]] double height() const;

    const Terrain& terrain_;
    int number_;
    Vector position_;
    std::vector<Person> people_;
    /// The way it last stepped aside: 1 is left. It keeps to it, so as not to dither.
    double side_ = -1;
};

} // namespace troupe::navigation

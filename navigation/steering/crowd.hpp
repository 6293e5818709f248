#pragma once

#include "plugin/idtech3/motion/legs.hpp"
#include "plugin/idtech3/terrain/terrain.hpp"

namespace troupe::idtech3 {

/// The players, stock bots, NPCs and other bodies near one body, and how it gets past them.
class Crowd {
public:
    Crowd(const GameData& game, const Terrain& terrain, int number)
        : game_{game}, terrain_{terrain}, number_{number} {}

    /// Call it first in each frame.
    void look_around(Vector position);

    /// Where to put a body that is meant for `position`: there, unless a real player is in the way
    /// and there is free floor a few steps off.
    Vector clear_of_players(Vector position) { return clear_of(&Neighbour::is_player, position); }
    /// The same for a player, whom only bodies would let out again.
    Vector clear_of_all_but_bodies(Vector position) {
        return clear_of(&Neighbour::is_no_body, position);
    }

    [[nodiscard]] bool overlaps_anyone() const;
    /// Whether a body or a stock bot is within `reach` of `point`, along both level axes.
    [[nodiscard]] bool has_extra_near(Vector point, double reach) const;
    /// Whether the body would run into a real player, whom it is now clear of.
    [[nodiscard]] bool meets_player(Vector move) const;

    struct Passage {
        Vector velocity;
        bool hindered = false;  ///< Someone is in the straight way,
        bool by_player = false; ///< and is a real player.
    };

    /// The velocity nearest to `wanted` that meets nobody, or `wanted` if there is none.
    /// The walk ends in `left` units. With `players_only`, the body is passing through the rest.
    Passage find_passage(Vector wanted, double left, bool players_only);

private:
    struct Neighbour {
        Vector offset, velocity;
        bool is_player = false;
        bool is_no_body = false;
    };

    Vector clear_of(bool Neighbour::*kind, Vector position);
    [[nodiscard]] bool overlaps(const Neighbour& neighbour, Vector point) const;
    [[nodiscard]] bool meets(const Neighbour& neighbour, Vector move, double margin) const;
    [[nodiscard]] const Neighbour* first_met(Vector velocity, double seconds,
                                             bool players_only) const;
    [[nodiscard]] Vector size() const;

    const GameData& game_;
    const Terrain& terrain_;
    int number_;
    Vector position_;
    std::vector<Neighbour> neighbours_;
    /// The way it last stepped aside: 1 is left. It keeps to it, so as not to dither.
    double side_ = -1;
};

} // namespace troupe::idtech3

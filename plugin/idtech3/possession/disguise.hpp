#pragma once

#include "plugin/idtech3/terrain/surroundings.hpp"

namespace troupe::idtech3 {

/// Where a figure is, and how.
struct Bearing {
    Vector position, view;
    bool crouching = false;

    static Bearing of(const GameData& game, int number);
};

/// Makes one player unseen, unsolid, unarmed and proof against damage, and remembers how they
/// were. It never calls the game, so it may be used from inside the plugin.
class Disguise {
public:
    /// Puts the player at `bearing`. `damage_switch` is the proven one.
    Disguise(const GameData& game, int slot, Field<int> damage_switch, const Bearing& bearing);

    /// False once the game has killed the player, made them anew or taken them out of play.
    [[nodiscard]] bool fits() const;
    /// The game may undo it in any call. Only while it `fits`.
    void renew() const;
    /// Gives back all that the game has not replaced, and if it `fits`, the player's place.
    void take_off(const Terrain& terrain) const;

private:
    void move_to(const Bearing& bearing) const;

    const GameData& game_;
    int slot_;
    Field<int> damage_switch_;
    Bearing home_;
    int team_, spawn_count_, weapons_, weapon_, contents_, takes_damage_;
    bool was_hidden_;
};

} // namespace troupe::idtech3

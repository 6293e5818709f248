// What moves in a map, and what sets it off.
#pragma once

#include "navigation/map/brush.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace troupe::navigation {

/// What a body does to set something off.
enum class Handling : std::uint8_t { touch, use, shot };

/// A button, a trigger, or a machine that is worked by using or shooting it.
struct Switch {
    int model = 0;
    Box box; ///< At rest.
    Handling handling = Handling::touch;
    bool is_solid = false; ///< A button is leant on, and a trigger is stepped into.
};

/// In this frame a body, which faces `point` and has a clear line to it, works that switch.
struct Reach {
    int model = 0;
    Handling handling = Handling::touch;
    Vector point;
};

/// Something solid that moves, or comes and goes.
struct Machine {
    enum class Kind : std::uint8_t {
        door,      ///< Two stops. One that is stood on is a lift or a bridge.
        plat,      ///< Two stops. It rises with whoever stands on it.
        train,     ///< Goes round its stops for ever, as does a platform that bobs.
        wall,      ///< One stop. It is switched on and off.
        breakable, ///< One stop.
    };

    Kind kind = Kind::door;
    /// Names it, here and in the game. Above 0 and unique in its map.
    int model = 0;
    std::string name; ///< Its `targetname`, or "".
    std::vector<Brush> solids;
    Box bounds; ///< These and the solids are where it is at its first stop.
    /// How far it is from there at each stop. The first, where it rests, is zero.
    std::vector<Vector> stops{Vector{}};
    double speed = 0; ///< Units a second.
    /// Seconds that it stays at its last stop, or a train at each. Infinite if it never returns.
    double wait = 0;
    bool starts_absent = false; ///< Only a wall.
    /// It needs no switch: it runs all the time, or for whoever walks up to it or stands on it.
    bool is_automatic = false;
    /// All that a body can do to set it off, through any relays. With none, a machine that is not
    /// automatic is locked: only the map's scripts or an admin move it.
    std::vector<Switch> switches;
};

/// A jump pad or a teleporter.
struct Carrier {
    int model = 0;
    Box box; ///< A body is carried when its own box meets this.
    /// The velocity that a pad gives.
    Vector velocity;
    /// Where a teleporter puts a body's origin, and the way that it leaves. None for a pad.
    std::optional<Placement> exit;
};

} // namespace troupe::navigation

// What moves in a map, and what sets it off.
#pragma once

#include "navigation/map/brush.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace troupe::navigation {

constexpr int first_spare_model = 100'000;
/// Units a second at which a body leaves a teleporter.
constexpr double out_of_teleporter = 400;

/// What a body does to set something off.
enum class Handling : std::uint8_t { touch, use, shot };

/// A button, a trigger, or a machine that is worked by using or shooting it.
struct Switch {
    int model = 0;
    Box box; ///< At rest.
    Handling handling = Handling::touch;
    bool is_solid = false; ///< A button is leant on, and a trigger is stepped into.
    /// Seconds from when it is worked until the machine hears of it.
    double delay = 0;
    /// Seconds until it can be worked again. Infinite if it works once.
    double pause = 0;
    /// Seconds for which the use key must be held.
    double hold = 0;
    /// The body must look within 60 degrees of this way.
    std::optional<Vector> facing;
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

    /// How its speed changes between two stops. The time that it takes is the same.
    enum class Pace : std::uint8_t { steady, slowing, swinging };

    /// A train's stay at a stop, and its way to the next, in seconds.
    struct Leg {
        double wait = 0;
        double travel = 0;
    };

    Kind kind = Kind::door;
    /// Names it, here and in the game. Above 0 and unique in its map. Where entities share a model,
    /// all but the first get numbers from `first_spare_model` up, which the game does not know.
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

    /// A body that meets this sets off a door or a plat that is automatic, or has been unlocked.
    Box sensor;
    /// Its switches do not move it but unlock it, and from then on it is automatic.
    bool needs_unlocking = false;
    /// It stays at either stop until it is set off again.
    bool toggles = false;
    /// A timer sets it off this often, in seconds, which makes it automatic. 0 if none does.
    double period = 0;
    /// Seconds that the leader of a door's or a plat's team travels, after which `wait` begins.
    /// None if that is its own time.
    std::optional<double> leader_travel;
    Pace pace = Pace::steady;
    /// One for each stop of a train, whose `wait` is the shortest of them and whose `speed` is the
    /// mean. With none, those two hold for every leg.
    std::vector<Leg> legs;
    /// Seconds of its round that a train has behind it when the map starts.
    double head_start = 0;
    /// Of its whole model at its first stop, with what is not solid. The game tells that.
    Vector middle;

    [[nodiscard]] bool can_be_absent() const {
        return kind == Kind::wall || kind == Kind::breakable;
    }
    /// Those that the mesh knows, with a bit for each. A train's later stops are no floor to it.
    [[nodiscard]] std::span<const Vector> known_stops() const {
        constexpr std::size_t most_stops = 31;
        return std::span{stops}.first(std::min(stops.size(), most_stops));
    }
};

/// A jump pad or a teleporter.
struct Carrier {
    int model = 0;
    Box box;
    /// The velocity that a pad gives.
    Vector velocity;
    /// Where a teleporter puts a body's origin, and the way that it leaves. None for a pad.
    std::optional<Placement> exit;
    std::vector<Brush> brushes; ///< A body is carried when it touches one.
};

} // namespace troupe::navigation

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
    void handle(int model, Handling handling);
    /// Bodies do not hold a machine up.
    void step(double seconds);
};

} // namespace troupe::navigation

#pragma once

#include "routes/performer.hpp"

namespace troupe::routes {

/// One NPC's habit of stopping for players who come near.
class Greeter {
public:
    static constexpr Time patience{10'000};

    void set_radius(double radius) { radius_ = radius; }
    /// Call it each frame.
    void look_around(Theatre& theatre, std::uint32_t index);

private:
    void greet_stranger(const Performer& performer);
    void keep_greeting(const Performer& performer);
    void turn_to(const Performer& performer, const Player& player);

    double radius_ = 0;
    std::optional<PlayerId> guest_;
    double yaw_ = 0;
    /// Those whom it has stood for long enough. They are greeted again after they have left.
    std::vector<PlayerId> familiar_;
};

} // namespace troupe::routes

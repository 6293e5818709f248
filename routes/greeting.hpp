#pragma once

#include "routes/live_npc.hpp"

namespace troupe::routes {

/// Has one NPC stop for players who come near, in sight.
class Greeter {
public:
    static constexpr Time patience{10'000};

    void set_radius(double radius) { radius_ = radius; }
    /// Call it each frame.
    void look_around(const LiveNpc& npc);

private:
    /// To see whether the greeted player is still in sight.
    static constexpr Time between_glances{1000};

    void get_to_know(PlayerId player);
    void greet_stranger(const LiveNpc& npc);
    void keep_greeting(const LiveNpc& npc, Greeting& greeting);

    double radius_ = 0;
    Time next_look_{};
    /// Those whom it has stood for long enough. They are greeted again after they have left.
    std::vector<PlayerId> familiar_;
};

} // namespace troupe::routes

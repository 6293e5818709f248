#pragma once

#include "routes/messages.hpp"
#include "routes/progress.hpp"

namespace troupe::routes {

/// Where a body belongs while it has no leg: where it was put, arrived or halted.
struct Post {
    using Rest = std::chrono::duration<std::int16_t, std::milli>;

    enum class Phase : std::uint8_t {
        kept,
        moved, ///< It is about to walk back.
        returning,
        yielding, ///< Someone else stands on the post.
        cut_off,  ///< It waits to try again.
    };

    StoredVector position{};
    std::uint16_t radius = arrival_radius; ///< Within this it counted as having arrived.
    Phase phase = Phase::kept;
    bool has_pose = false; ///< The NPC takes its own pose here, though this is not its mark.
    bool was_left = false; ///< It was told to be elsewhere, and players may have come since.
    std::uint8_t failures = 0;
    StallReason obstacle{}; ///< While it is cut off.
    Rest rest{};            ///< Until it sets off.
    StallWatch watch;
};

} // namespace troupe::routes

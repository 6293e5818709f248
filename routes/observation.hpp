#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

namespace troupe::routes {

/// The generation tells a body from the earlier ones that had its index.
struct BodyId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
};

enum class BodyStatus : std::uint32_t { standing, moving, blocked, no_path, dead, lost };

/// What the host sees of one body in one frame.
struct BodyReport {
    BodyId id;
    std::uint32_t order = 0; ///< The walk that `status` and `path_left` answer.
    BodyStatus status = BodyStatus::standing;
    Vector position;
    double path_left = 0;
};

struct Player {
    PlayerId id{};
    Placement placement;
    bool spectator = false;
    bool admin = false;
};

} // namespace troupe::routes

#pragma once

#include "routes/arrival.hpp"
#include "routes/ids.hpp"

#include <cstddef>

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

/// The host's own array of reports, whose elements may have grown since this was compiled.
struct BodyReports {
    const char* first = nullptr;
    std::size_t stride = 0;
    std::size_t count = 0;

    const BodyReport& operator[](std::size_t index) const {
        return *reinterpret_cast<const BodyReport*>(first + index * stride);
    }
};

struct Player {
    PlayerId id{};
    Placement placement;
    bool spectator = false;
    bool admin = false;
    double pitch = 0; ///< Degrees below the horizon.
    bool crouches = false;
    bool jumps = false; ///< They are in the air after a jump of their own.
};

} // namespace troupe::routes

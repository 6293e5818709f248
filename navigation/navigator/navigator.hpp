#pragma once

#include "navigation/step.hpp"

#include <span>

namespace troupe::navigation {

/// One map's paths, for a game server.
///
/// It lives in a module of its own, `navigator.so`. Recast comes only as shared libraries, and a
/// server that lacks one must still start. The two sides may have different C++ runtimes, so only
/// plain values cross, and no exception.
class Navigator {
public:
    Navigator() = default;
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    /// Does not wait for the building to stop.
    virtual ~Navigator() = default;

    enum class Outcome { reading, building, ready, ready_but_not_kept, failed };
    [[nodiscard]] virtual Outcome outcome() const noexcept = 0;
    /// The cause, once it has failed.
    [[nodiscard]] virtual const char* failure() const noexcept = 0;

    // The rest, only once it is ready.

    struct Way {
        std::span<const Step> steps; ///< Empty if there is none. Valid until the next search.
        std::size_t effort = 0;      ///< The polygons that were looked at.
    };
    /// A body's box fits at each of its points.
    virtual Way find_way(Point from, Point to, std::span<const Penalty> penalties) noexcept = 0;
    /// Whether a body there is hurt, or carried off by a jump pad or a teleporter.
    [[nodiscard]] virtual bool is_hazard(Point feet) const noexcept = 0;
    /// Whether a body could stand there if all doors were open.
    [[nodiscard]] virtual bool has_floor(Point feet) const noexcept = 0;

    [[nodiscard]] virtual std::size_t entity_count() const noexcept = 0;
    /// "" if it has no such key.
    [[nodiscard]] virtual const char* entity_value(std::size_t index,
                                                   const char* key) const noexcept = 0;
};

/// Copies the map, and builds or reads its mesh on a thread. Null if that cannot be started.
using StartNavigator = Navigator* (*)(const char* map, std::size_t size, const char* cache_folder);
/// Raise its number with any change to this header or to `step.hpp`.
constexpr const char* start_navigator_name = "troupe_start_navigator_1";

} // namespace troupe::navigation

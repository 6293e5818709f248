#pragma once

#include "navigation/navigator/navigator.hpp"
#include "plugin/idtech3/engine/engine.hpp"
#include "plugin/idtech3/motion/map_entity.hpp"
#include "plugin/idtech3/motion/path.hpp"

#include <optional>

namespace troupe::idtech3 {

/// Navigation for a map that brings none: a mesh, built from the map itself beside the frames.
class Mesh {
public:
    /// Starts on the current map.
    explicit Mesh(const Engine& engine);

    enum class State { building, ready, failed };
    /// Says on the server's console how the building ended. Ask nothing below unless it is ready.
    State poll();
    /// Empty unless it has failed.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    [[nodiscard]] std::vector<MapEntity> map_entities() const;
    /// Adds the polygons that it looked at to `effort`.
    [[nodiscard]] std::optional<Path> find_path(Vector from, Vector to, const Penalties& penalties,
                                                std::size_t& effort) const;
    /// Whether a body there is hurt, or carried off by a jump pad or a teleporter.
    [[nodiscard]] bool is_hazard(Vector point) const {
        return level().solids().is_in_hazard(feet_of(point)) ||
               level().solids().is_carried_off(feet_of(point));
    }
    [[nodiscard]] bool has_floor(Vector point) const { return level().has_floor(feet_of(point)); }

private:
    static Vector feet_of(Vector origin) {
        return {origin.x, origin.y, origin.z - navigation::origin_height};
    }
    [[nodiscard]] const navigation::Level& level() const { return navigator_->level(); }
    void fail(const std::string& cause);

    const Engine& engine_;
    std::optional<navigation::Navigator> navigator_;
    State state_ = State::building;
    std::string failure_;
    bool announced_ = false;
};

} // namespace troupe::idtech3

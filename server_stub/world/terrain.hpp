#pragma once

#include "server_stub/world/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace troupe::server_stub {

/// An endless floor with walls of endless height. It answers every question about where a body
/// can go.
class Terrain {
public:
    struct Span {
        double low;
        double high;
    };
    struct Wall {
        Span x;
        Span y;
    };

    /// Takes any two opposite corners.
    void add_wall(Vector corner, Vector opposite);
    void remove_walls();
    [[nodiscard]] std::size_t wall_count() const { return walls_.size(); }

    /// Changes whenever an earlier answer may have become wrong.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Whether a body can walk straight there. It keeps half its width from each wall, or as much
    /// of that as its start and its goal allow.
    [[nodiscard]] bool has_path(Vector from, Vector to) const;

    [[nodiscard]] bool is_in_wall(Vector point) const;
    /// How much of the way, from 0 to 1, a body slides before it touches a wall.
    [[nodiscard]] double trace(Vector from, Vector to) const;

private:
    std::vector<Wall> walls_;
    std::uint64_t revision_ = 0;
};

} // namespace troupe::server_stub

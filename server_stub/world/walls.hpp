#pragma once

#include "server_stub/world/geometry.hpp"

#include <optional>
#include <vector>

namespace troupe::server_stub {

/// Solid boxes of endless height. A body keeps half its width from each, or as much of that as the
/// ends of its way allow.
class Walls {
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
    void add(Vector corner, Vector opposite);
    void clear() { walls_.clear(); }
    [[nodiscard]] const std::vector<Wall>& all() const { return walls_; }

    [[nodiscard]] bool contain(Vector point) const;
    /// How much of the way, from 0 to 1, a body slides before it touches one.
    [[nodiscard]] double trace(Vector from, Vector to) const;
    /// Whether a body there would touch none.
    [[nodiscard]] bool leave_room_at(Vector point) const;
    /// How much of a line, from 0 to 1, comes before one. One that has no thickness counts.
    [[nodiscard]] double clear_share(Vector from, Vector to) const;
    /// The corners of the shortest way round them, and `to`. Nothing if there is none, or if more
    /// than `most_in_the_way` are in the way.
    [[nodiscard]] std::optional<std::vector<Vector>> way_round(Vector from, Vector to) const;

    static constexpr std::size_t most_in_the_way = 32;

private:
    std::vector<Wall> walls_;
};

} // namespace troupe::server_stub

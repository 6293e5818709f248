#pragma once

#include "server_stub/world/walls.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace troupe::navigation {
class Level;
class Simulation;
} // namespace troupe::navigation

namespace troupe::server_stub {

struct Stretch {
    Vector to;
    bool at_once = false; ///< Through a teleporter.
};

using Path = std::vector<Stretch>;

struct Figure {
    Vector position;
    bool flies = false; ///< As a spectator does.
};

/// In units of walking.
double length_of(Vector from, const Path& path);

/// A game's map, or else an endless floor, with the script's walls on it. It answers every question
/// about where a body can go.
class Terrain {
public:
    /// Null is the plain floor. The walls go.
    void change_to(std::shared_ptr<const navigation::Level> level);
    [[nodiscard]] bool is_plain() const { return !level_; }
    [[nodiscard]] const std::shared_ptr<const navigation::Level>& level() const { return level_; }

    /// What moves the bodies and the machines of a map. Null on the plain floor.
    [[nodiscard]] navigation::Simulation* simulation() const { return simulation_.get(); }

    void add_wall(Vector corner, Vector opposite);
    void remove_walls();
    [[nodiscard]] const Walls& walls() const { return walls_; }

    /// Changes whenever an earlier answer may have become wrong.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// On the plain floor it goes round walls. On a map, a wall across it leaves no path.
    [[nodiscard]] std::optional<Path> find_path(Vector from, Vector to) const;
    /// As the query `obstacle`, or "".
    [[nodiscard]] std::string obstacle(Vector from, Vector to) const;
    /// As the query `floor`. Nothing inside a wall.
    [[nodiscard]] std::optional<double> drop_at(Vector point) const;
    /// Where a body that is put there comes to stand. On the plain floor it keeps its height.
    [[nodiscard]] Vector footing(Vector point) const;
    /// How much of the way, from 0 to 1, a body slides before it is stopped.
    [[nodiscard]] double trace(Vector from, Vector to) const;
    /// As the query `sight`.
    [[nodiscard]] bool in_sight(Figure one, Figure other) const;
    /// Where players start.
    [[nodiscard]] Vector entrance() const;

private:
    std::shared_ptr<const navigation::Level> level_;
    std::shared_ptr<navigation::Simulation> simulation_;
    Walls walls_;
    std::uint64_t revision_ = 0;
};

} // namespace troupe::server_stub

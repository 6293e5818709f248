#pragma once

#include "plugin/idtech3/terrain/path.hpp"

#include <optional>

namespace troupe::idtech3 {

/// A way from one area into another.
struct AreaLink {
    std::size_t area = 0; ///< Where it leads.
    Vector start, end;
    Move move = Move::walk;
    int model = 0;
    int number = 0;
};

/// A convex space in which a body's origin moves freely.
struct Area {
    bool liquid = false;
    bool harmful = false;
    bool shunned = false;     ///< The map's maker asks bots to keep out.
    bool carries_off = false; ///< A jump pad or a teleporter.
    bool low = false;
    std::vector<AreaLink> links;
};

/// Area 0 stands for all that is solid.
using AreaGraph = std::vector<Area>;

struct AreaPoint {
    Vector position;
    std::size_t area = 0;
};

/// The easiest way: stunts count as detours, and lava as a very long one.
std::optional<Path> search(const AreaGraph& areas, AreaPoint from, AreaPoint to,
                           const Penalties& penalties);

} // namespace troupe::idtech3

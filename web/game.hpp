#pragma once

#include "base/vector.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace troupe::navigation {
class Level;
}

namespace troupe::web {

/// What changes from frame to frame, of all that the host knows and the plugin does not.
struct Moment {
    std::int64_t time = 0;             ///< In milliseconds.
    double speed = 1;                  ///< Of the game, against real time.
    std::uint64_t ground_revision = 0; ///< Changes whenever the `Ground` does.
    Placement player;
    std::vector<std::pair<std::uint32_t, double>> yaws; ///< Of each body, with its NPC's number.
};

struct Ground {
    const navigation::Level* level = nullptr;     ///< Null is an endless floor.
    std::vector<std::pair<Vector, Vector>> walls; ///< Each its lowest and its highest corner.
};

/// What a host does for the page. All open pages are one player, who stays when they close, so a
/// reload loses no undo step. Calls come only while the host runs the site's `io_context`.
class Game {
public:
    virtual ~Game() = default;

    /// Types the text as that player. True if no reply to it was an error.
    virtual bool type(const std::string& text) = 0;
    /// The plugin's JSON about that topic, or `null`.
    virtual std::string inspect(const std::string& topic) = 0;
    virtual Moment moment() = 0;
    virtual Ground ground() = 0;
    /// Where a body that is put at "X Y Z" comes to stand. Nothing if that is no position.
    virtual std::optional<Vector> footing(const std::string& position) = 0;
};

} // namespace troupe::web

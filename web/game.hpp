#pragma once

#include "base/vector.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace troupe::navigation {
class Level;
}

namespace troupe::web {

/// The id of the player for whom a page acts, as in the C header.
using Admin = std::uint32_t;

/// What changes from frame to frame, of all that the host knows and the plugin does not.
struct Moment {
    double speed = 1;                                   ///< Of the game, against real time.
    std::uint64_t ground_revision = 0;                  ///< Changes whenever the `Ground` does.
    std::vector<std::pair<std::uint32_t, double>> yaws; ///< Of each body, with its NPC's number.
};

struct Ground {
    std::shared_ptr<const navigation::Level> level; ///< Null is an endless floor.
    std::vector<std::pair<Vector, Vector>> walls;   ///< Each its lowest and its highest corner.
};

/// What a host does for the page. Calls come only from within `Site::serve`.
class Game {
public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    /// Once this is false, their pages and codes are void for good.
    virtual bool is_admin(Admin admin) = 0;
    /// Types one line for them, and gives it and its replies to the site. True if none was an
    /// error.
    virtual bool type(Admin admin, const std::string& line) = 0;
    /// The plugin's JSON about that topic, or `null`.
    virtual std::string inspect(const std::string& topic) = 0;
    virtual Moment moment() = 0;
    virtual Ground ground() = 0;
    /// Where a body that is put there comes to stand.
    virtual Vector footing(Vector position) = 0;
};

} // namespace troupe::web

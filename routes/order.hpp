#pragma once

#include "routes/errand.hpp"
#include "routes/post_state.hpp"

#include <memory>
#include <set>

namespace troupe::routes {

/// What an admin has told an NPC to do, until it is released.
struct Order {
    static constexpr bool holds_still = false;

    enum class Kind : std::uint8_t { go, surround, face, follow, stop, vanish };

    /// What the layers beneath have of the body meanwhile, and get back.
    struct Suspended {
        Post post;
        std::optional<float> facing;
        std::optional<Placement> last_reached;
        bool absent = false;
        bool has_left = false;          ///< Orders have taken it from where it was.
        std::unique_ptr<Errand> errand; ///< The last that its routine has given it since.
    };

    /// Who gave it.
    struct Source {
        std::string giver;              ///< For `why` to name.
        std::set<std::string> scripts;  ///< Those whose `halt` ends it.
        std::optional<PlayerId> player; ///< For whom that ran. It ends when they leave.
        std::uint64_t serial = 0;       ///< The same for all who got it together.
    };

    Kind kind = Kind::stop;
    Source source;
    Figure figure;               ///< Whom it goes to, faces or follows.
    std::optional<Vector> focus; ///< What it faces, or where that figure was when it set off.
    std::optional<double> yaw;   ///< How it stands at its goal, if it has nothing to face.
    Vector goal;                 ///< Its own place, if it goes or surrounds.
    std::string place;           ///< What that is called, in events.
    std::optional<Speed> speed;
    std::optional<Time> due; ///< It goes as fast as it must to be there then.
    Way way;
    Duty duty; ///< It names a leader who is an NPC.
    Suspended suspended;
};

} // namespace troupe::routes

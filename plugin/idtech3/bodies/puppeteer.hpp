#pragma once

#include "plugin/idtech3/bodies/body.hpp"
#include "plugin/idtech3/bodies/puppet.hpp"
#include "plugin/idtech3/players/roster.hpp"

#include <list>
#include <set>

namespace troupe::idtech3 {

/// Gives the plugin's bodies slots and moves them, for one map.
///
/// Every client hears of each slot that is taken, changed or freed, and is dropped if it hears too
/// much at once. So at most one slot changes in a frame, and only while all clients keep up.
class Puppeteer {
public:
    /// `stale_slots` are those that clients still believe to hold a body.
    Puppeteer(Game& game, Terrain& terrain, Bodies& bodies, Roster& roster,
              std::set<int> stale_slots)
        : game_{game}, terrain_{terrain}, bodies_{bodies}, roster_{roster},
          stale_slots_{std::move(stale_slots)} {}

    /// Call it before the game's own frame.
    void frame(int time, int milliseconds);

    /// How many bodies fitted beside the players at the last count, if there has been one.
    [[nodiscard]] std::optional<int> room() const { return room_; }

    /// Someone is taking a slot. The next frame frees another, whether clients keep up or not.
    void expect_newcomer() { newcomer_ = true; }
    /// The engine is dropping the body in that slot, as for a kick.
    void on_dropped(int slot);
    /// Frees every slot, or the next map would connect them as bots. Returns the stale slots.
    std::set<int> dismiss_all();

private:
    /// A slot, and the body that it shows. One without is hidden until it leaves or is used again.
    struct Role {
        Role(Game& game, Terrain& terrain, int slot) : puppet{game, terrain, slot} {}

        Puppet puppet;
        std::optional<troupe_body_id> body;
    };
    using Roles = std::list<Role>;

    Body* body_of(const Role& role);
    void release_unwanted();
    void make_room(int time);
    Roles::iterator unused_role();
    bool change_one_slot(int time);
    void clear_stale_slot();
    bool bring_on(Body& body, int time);
    Role* take_slot(const Body& body, int time);
    void dismiss(Roles::iterator role);
    void turn_away_waiting(const std::string& reason);
    void act(Role& role, bool vulnerable, int time, int milliseconds);
    void report_death(Body& body) const;

    Game& game_;
    Terrain& terrain_;
    Bodies& bodies_;
    Roster& roster_;
    Roles roles_;
    std::set<int> stale_slots_;
    std::optional<int> room_;
    std::optional<int> short_since_; ///< When a body began to wait for a slot in vain.
    int frames_ = 0;
    bool newcomer_ = false;
    bool models_changed_ = false;
    std::string last_shortage_;
};

} // namespace troupe::idtech3

#pragma once

#include "routes/formation.hpp"
#include "routes/live_npc.hpp"
#include "routes/room.hpp"
#include "routes/trail.hpp"

namespace troupe::routes {

/// Keeps followers in formation round their leaders, NPCs and players alike.
class Escorts {
public:
    explicit Escorts(LiveCast& cast) : cast_{cast} {}

    /// Sends on every follower whose place has moved. Call it a few times a second.
    void keep_up();
    /// Another may get its number.
    void forget(NpcNumber npc) { trails_.erase(npc); }

private:
    /// A leader, as its followers see it.
    struct Lead {
        Figure figure;
        Placement placement;
        Formation formation = Formation::fan;
        bool present = true;
        bool walking = false;
        double pace = 0;       ///< Units a second that it walks at, or would.
        double way_left = 1e9; ///< To its goal.
        double lane_yaw = 0;   ///< The way that it is about to go.
        Trail* trail = nullptr;
    };

    struct Member {
        Figure leader;
        NpcNumber number{};
        std::uint32_t index = 0;
        Station station;
        std::optional<Vector> place; ///< Nothing if it can only make for the leader.
        bool is_squeezed = false;    ///< A wall or a ledge keeps it from its station.
        bool is_in_file = false;
    };

    void gather();
    Lead look_at(std::span<const Member> members);
    void choose_sides(const Lead& lead, std::span<Member> members) const;
    void take_stations(const Lead& lead, std::span<Member> members) const;
    void fall_into_file(const Lead& lead, std::span<Member> members) const;
    void find_room_to_rest(Formation formation, std::span<Member> members);
    [[nodiscard]] std::optional<Vector> way_out_of_lane(const Lead& lead, Vector position) const;
    [[nodiscard]] bool is_in_a_neighbour(const Member& member) const;
    void send_on(const Lead& lead, const Member& member) const;

    [[nodiscard]] LiveNpc npc_of(const Member& member) const { return on_top(cast_, member.index); }

    LiveCast& cast_;
    std::vector<Member> members_; ///< Those of one leader are together.
    std::map<Figure, Trail> trails_;
    std::optional<Room> room_; ///< Only within one `keep_up`, and only if someone needs it.
};

} // namespace troupe::routes

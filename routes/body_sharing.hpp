#pragma once

#include "routes/live_npc.hpp"

namespace troupe::routes {

/// Whether an NPC that appears there can be given a body without a look at the others.
bool is_sure_of_a_body(const LiveNpc& npc, Vector position);

/// Gives the host's bodies to those on demand who are nearest to players, and moves the rest.
class BodySharing {
public:
    explicit BodySharing(LiveCast& cast) : cast_{cast} {}

    /// Takes and gives bodies, if that is due. Call it after giving errands.
    void review();
    /// The distant ones walk and wait, as long as bodies would.
    void move_distant(Time elapsed);

private:
    struct Candidate {
        double distance;
        std::uint32_t index;

        auto operator<=>(const Candidate&) const = default;
    };

    /// Of those who are wanted, when there are too few bodies for all.
    void keep_nearest(std::size_t bodies);
    void walk_on(std::uint32_t index, const Leg& leg, double seconds);

    LiveCast& cast_;
    std::vector<Candidate> wanted_;
    std::vector<std::uint32_t> distant_;
    int paths_left_ = 0; ///< That may still be measured in this frame.
};

} // namespace troupe::routes

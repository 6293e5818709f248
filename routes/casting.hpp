#pragma once

#include "routes/performer.hpp"

namespace troupe::routes {

/// Whether an NPC that appears there can be given a body without a look at the others.
bool is_sure_of_a_body(const Performer& performer, Vector position);

/// Gives the host's bodies to those on demand who are nearest to players, and moves the rest.
class Casting {
public:
    /// Takes and gives bodies. It looks at every NPC, so call it only a few times a second.
    void review(Theatre& theatre);
    /// The distant ones walk and wait, as long as bodies would.
    void move_distant(Theatre& theatre, Time elapsed);

private:
    struct Candidate {
        double distance;
        std::uint32_t index;

        auto operator<=>(const Candidate&) const = default;
    };

    void walk(Theatre& theatre, std::uint32_t index, const Leg& leg, double seconds);

    std::vector<Candidate> wanted_;
    std::vector<std::uint32_t> distant_;
    int paths_left_ = 0; ///< That may still be measured in this frame.
};

} // namespace troupe::routes

#pragma once

#include "routes/live_npc.hpp"

namespace troupe::routes {

/// Has one NPC say something now and then.
class Chatterer {
public:
    /// Sets the time of its next line.
    void schedule(const LiveNpc& npc);
    [[nodiscard]] bool is_due(Time now) const { return next_time_ <= now; }
    void talk(const LiveNpc& npc);

private:
    Time next_time_{};
    std::uint64_t last_line_ = 0; ///< Its fingerprint, since the lines may be edited meanwhile.
};

} // namespace troupe::routes

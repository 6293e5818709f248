#pragma once

#include "routes/performer.hpp"

namespace troupe::routes {

/// One NPC's habit of saying something now and then.
class Talker {
public:
    /// Sets the time of its next line.
    void schedule(const Performer& performer);
    [[nodiscard]] bool is_due(Time now) const { return next_time_ <= now; }
    void talk(const Performer& performer);

private:
    Time next_time_{};
    std::uint64_t last_line_ = 0; ///< Its fingerprint, since the lines may be edited meanwhile.
};

} // namespace troupe::routes

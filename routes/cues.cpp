#include "routes/cues.hpp"

#include <algorithm>

namespace troupe::routes {

bool CueMemory::take(Cue& cue) {
    const auto known = std::ranges::find(used_, &cue, &decltype(used_)::value_type::first);
    const std::uint64_t used = known != used_.end() ? known->second : began_after_;
    if (cue.raised <= used && !cue.unused) {
        return false;
    }
    (known != used_.end() ? *known : used_.emplace_back()) = {&cue, cue.raised};
    cue.unused = false;
    return true;
}

Cue& Cues::named(std::string_view name) {
    auto found = cues_.find(name);
    if (found == cues_.end()) {
        found = cues_.emplace(name, Cue{}).first;
        found->second.name = found->first;
    }
    return found->second;
}

void Cues::forget_raised() {
    for (auto& [name, cue] : cues_) {
        cue.raised = 0;
        cue.unused = false;
    }
}

} // namespace troupe::routes

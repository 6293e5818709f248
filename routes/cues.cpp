#include "routes/cues.hpp"

#include <algorithm>

namespace troupe::routes {

void Cue::list_each_once() {
    std::ranges::sort(waiting);
    waiting.erase(std::unique(waiting.begin(), waiting.end()), waiting.end());
}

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

bool Cues::is_awaited(std::string_view name) const {
    const auto found = cues_.find(name);
    return found != cues_.end() && found->second.awaited_by > 0;
}

void Cues::count_awaiting(std::string_view name, int more) {
    if (!name.empty()) {
        named(name).awaited_by += more;
    }
}

void Cues::tidy(std::size_t npcs) {
    for (auto& [name, cue] : cues_) {
        if (cue.waiting.size() > 2 * npcs) {
            cue.list_each_once();
        }
    }
}

void Cues::forget_raised() {
    for (auto& [name, cue] : cues_) {
        cue.raised = 0;
        cue.unused = false;
    }
}

} // namespace troupe::routes

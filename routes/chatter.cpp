#include "routes/chatter.hpp"

#include "base/fingerprint.hpp"
#include "routes/voice.hpp"

namespace troupe::routes {

void Chatterer::schedule(const LiveNpc& npc) {
    LiveCast& cast = npc.cast();
    next_time_ = cast.now + cast.chance.within(npc.record().chatter.every);
}

void Chatterer::talk(const LiveNpc& npc) {
    const auto& lines = npc.record().chatter.lines;
    Chance& chance = npc.cast().chance;
    std::size_t line = chance.below(lines.size());
    if (lines.size() > 1 && fingerprint_of(lines[line]) == last_line_) {
        line = (line + 1 + chance.below(lines.size() - 1)) % lines.size();
    }
    if (npc.under<Pause>() == nullptr && voices::speak(npc, {lines[line], LineKind::chatter})) {
        last_line_ = fingerprint_of(lines[line]);
    }
    schedule(npc);
}

} // namespace troupe::routes

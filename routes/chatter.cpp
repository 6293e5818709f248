#include "routes/chatter.hpp"

#include "routes/fingerprint.hpp"

namespace troupe::routes {

void Talker::schedule(const Performer& performer) {
    Theatre& theatre = performer.theatre();
    next_time_ = theatre.now + theatre.chance.within(performer.npc().chatter.every);
}

void Talker::talk(const Performer& performer) {
    const auto& lines = performer.npc().chatter.lines;
    Chance& chance = performer.theatre().chance;
    std::size_t line = chance.below(lines.size());
    if (lines.size() > 1 && fingerprint_of(lines[line]) == last_line_) {
        line = (line + 1 + chance.below(lines.size() - 1)) % lines.size();
    }
    if (!performer.is_suspended(Suspension::Cause::paused) &&
        performer.say(lines[line], LineKind::chatter)) {
        last_line_ = fingerprint_of(lines[line]);
    }
    schedule(performer);
}

} // namespace troupe::routes

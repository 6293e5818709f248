#include "routes/wander.hpp"

namespace troupe::routes::wandering {

// Each stroll ends in sight of the centre, so it never leads into the next room.
void stroll(const LiveNpc& npc) {
    // Nobody would see it.
    if (!npc.has_body()) {
        rest(npc);
        return;
    }
    LiveCast& cast = npc.cast();
    const RunningErrand* errand = npc.errand();
    const bool on_own_duty = errand == nullptr || errand->purpose == Errand::Purpose::go_back;
    const Vector centre = on_own_duty ? npc.record().mark.position : errand->centre;
    // The root spreads the places evenly over the disc.
    const double distance = npc.duty().wander_radius * std::sqrt(cast.chance.fraction());
    const Vector step = heading(360 * cast.chance.fraction()) * distance;
    if (const auto place = place_toward(cast.world, centre, step)) {
        npc.walk_to(*place, npc.state().speed);
    } else {
        npc.wait_for(Time{500});
    }
}

void rest(const LiveNpc& npc) {
    npc.wait_for(npc.cast().chance.within({Time{2000}, Time{6000}}));
}

} // namespace troupe::routes::wandering

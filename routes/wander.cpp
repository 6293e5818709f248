#include "routes/wander.hpp"

namespace troupe::routes::wandering {

// Each stroll ends in sight of the centre, so it never leads into the next room.
void stroll(const Performer& performer) {
    // Nobody would see it.
    if (!performer.has_body()) {
        rest(performer);
        return;
    }
    Theatre& theatre = performer.theatre();
    const Duty duty = performer.duty();
    // The root spreads the places evenly over the disc.
    const double distance = duty.wander_radius * std::sqrt(theatre.chance.fraction());
    const Vector step = heading(360 * theatre.chance.fraction()) * distance;
    if (const auto place = place_toward(theatre.world, duty.centre, step)) {
        performer.walk_to(*place, performer.actor().speed);
    } else {
        performer.wait_for(Time{500});
    }
}

void rest(const Performer& performer) {
    performer.wait_for(performer.theatre().chance.within({Time{2000}, Time{6000}}));
}

} // namespace troupe::routes::wandering

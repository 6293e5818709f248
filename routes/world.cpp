#include "routes/world.hpp"

namespace troupe::routes {

std::optional<Vector> place_toward(const World& world, Vector from, Vector step) {
    const double fraction = world.free_fraction(from, from + step);
    // Not right up against the wall.
    Vector place = from + step * (fraction < 1 ? fraction * 0.8 : 1);
    const Measure here = world.drop_at(from);
    const Measure there = world.drop_at(place);
    if (here.answer != Measure::Answer::yes || there.answer == Measure::Answer::unknown) {
        return place;
    }
    const double descent = there.length - here.length;
    if (there.answer == Measure::Answer::no || std::abs(descent) > arrival_height) {
        return std::nullopt;
    }
    place.z -= descent;
    return place;
}

} // namespace troupe::routes

#include "routes/world.hpp"

namespace troupe::routes {

std::optional<Vector> floor_far_beneath(const World& world, Vector point) {
    // A host may count a goal as out of reach a little before an arrival would.
    constexpr double too_high = arrival_height - 8;
    const Measure drop = world.drop_at(point);
    if (drop.answer != Measure::Answer::yes || drop.length <= too_high || drop.length > pit_depth) {
        return std::nullopt;
    }
    return point - Vector{0, 0, drop.length};
}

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

#include "routines/standing_room.hpp"

namespace troupe::routines {
namespace {

using routes::elbow_room;

/// The centre and six rings.
constexpr std::size_t most_points = 127;

/// From the centre to that point. Ring n has 6n points, and begins beside one who is at the centre.
Vector step_to(std::size_t point, double yaw) {
    std::size_t ring = 0;
    for (std::size_t size = 1; point >= size; size = 6 * ++ring) {
        point -= size;
    }
    const double share = ring == 0 ? 0 : static_cast<double>(point) / static_cast<double>(6 * ring);
    return heading(yaw + 90 + 360 * share) * (elbow_room * static_cast<double>(ring));
}

} // namespace

void StandingRoom::admit(routes::NpcNumber npc, const Place& place, const routes::World& world) {
    if (holders_.contains(npc)) {
        return;
    }
    const std::size_t index = vacant_.empty() ? given_++ : vacant_.extract(vacant_.begin()).value();
    holders_.emplace(npc, index);
    if (index >= positions_.size()) {
        survey(place, world);
    }
}

void StandingRoom::dismiss(routes::NpcNumber npc) {
    if (const auto holder = holders_.extract(npc)) {
        vacant_.insert(holder.mapped());
    }
}

std::optional<Vector> StandingRoom::position_of(routes::NpcNumber npc) const {
    const auto holder = holders_.find(npc);
    if (holder == holders_.end() || positions_.empty()) {
        return std::nullopt;
    }
    return positions_[holder->second % positions_.size()];
}

void StandingRoom::survey(const Place& place, const routes::World& world) {
    constexpr double overlap = 32;
    const Vector centre = place.centre.position;
    while (surveyed_ < most_points) {
        const Vector step = step_to(surveyed_, place.centre.yaw);
        const auto point = surveyed_++ == 0 ? centre : routes::place_toward(world, centre, step);
        const auto is_on = [&](Vector other) {
            return routes::has_arrived(*point, other, overlap);
        };
        if (point && std::ranges::none_of(positions_, is_on) &&
            std::ranges::none_of(place.spots, is_on,
                                 [](const Spot& spot) { return *spot.look.position; })) {
            positions_.push_back(*point);
            return;
        }
    }
}

} // namespace troupe::routines

#include "stage/action/crosshair.hpp"

#include "routes/sight.hpp"

namespace troupe::stage {
namespace {

/// How well the player aims at a figure. The least is the best.
struct Aim {
    bool beside = false; ///< It is not under the crosshair.
    double distance = 0;

    auto operator<=>(const Aim&) const = default;
};

/// Nothing if the figure at `place` is too far off the crosshair.
std::optional<Aim> aim_at(const routes::Player& player, Vector place) {
    constexpr double half_a_body = 15;
    constexpr double widest_angle = 30;
    // Where a figure's feet and the top of its head are, from the player's eyes, if the two have
    // the same position. A camera's eyes are at its position, and hosts differ in where the feet
    // are.
    const auto [feet, head] = player.spectator ? std::pair{-24.0, 56.0} : std::pair{-50.0, 6.0};
    // The pitch points down.
    const Vector tilt = heading(-player.pitch);
    const Vector sight = heading(player.placement.yaw) * tilt.x + Vector{0, 0, tilt.y};
    const Vector gap = place - player.placement.position;
    // To the figure's point that is nearest to the line of sight.
    const double line_height = dot(level(gap), sight) * sight.z / std::max(tilt.x * tilt.x, 1e-9);
    const Vector way{gap.x, gap.y, std::clamp(line_height, gap.z + feet, gap.z + head)};
    const double along = dot(way, sight);
    const double off = length(way - sight * along);
    const bool beside = off > half_a_body;
    if (along < 0 || (beside && along < length(way) * heading(widest_angle).x)) {
        return std::nullopt;
    }
    return Aim{beside, length(gap)};
}

} // namespace

std::optional<routes::NpcNumber> npc_aimed_at(const routes::LiveCast& cast,
                                              const routes::Player& player) {
    std::vector<std::pair<Aim, routes::NpcNumber>> aims;
    for (std::size_t index = 0; index < cast.states.size(); ++index) {
        const routes::NpcState& state = cast.states[index];
        if (const auto aim = state.has_body()
                                 ? aim_at(player, cast.progress[index].position.value())
                                 : std::nullopt) {
            aims.emplace_back(*aim, state.npc);
        }
    }
    std::ranges::sort(aims);
    std::vector<routes::NpcNumber> ahead(aims.size());
    std::ranges::transform(aims, ahead.begin(), [](const auto& each) { return each.second; });
    return routes::first_in_sight(cast, player.placement.position, ahead);
}

} // namespace troupe::stage

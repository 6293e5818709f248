#include "navigation/mesh/switch_spots.hpp"

#include "navigation/map/sight.hpp"
#include "navigation/mesh/tiles.hpp"

namespace troupe::navigation {

namespace {

/// None if the switch cannot be worked from there.
std::optional<Vector> target_from(const Solids& solids, const Switch& worked, Vector position) {
    constexpr double longest_lean = 48;
    constexpr double arm = 44;
    if (worked.handling == Handling::touch || !worked.is_solid) {
        const Vector inside = worked.box.inside_from(position, 12);
        const Vector target{inside.x, inside.y, position.z};
        Box trunk = solids.body();
        trunk.low.z += step_height;
        const Vector leaning = solids.trace(position, target, trunk).end;
        const bool touches = solids.body().moved(leaning).grown({3, 3, 6}).meets(worked.box);
        return touches && within(position, leaning, longest_lean) ? std::optional{target}
                                                                  : std::nullopt;
    }
    const Vector eye = position + up * (solids.body().high.z - brow_height);
    const Vector nearest = worked.box.nearest_to(eye);
    const Vector target =
        worked.handling == Handling::use ? worked.box.inside_from(eye, 6) : worked.box.centre();
    const Vector seen = solids.trace(eye, target, {{}, {}}).end;
    const bool reaches = worked.box.grown({2, 2, 2}).contains(seen) &&
                         within(eye, nearest, worked.handling == Handling::use ? arm : 480);
    return reaches ? std::optional{target} : std::nullopt;
}

} // namespace

std::vector<SwitchSpot> find_switch_spots(const Solids& solids, const Floor& floor,
                                          const Machine& machine) {
    std::vector<SwitchSpot> spots;
    for (const Switch& worked : machine.switches) {
        // Nobody wants the scenery smashed.
        if (std::ranges::any_of(solids.map().machines, [&](const Machine& other) {
                return other.model == worked.model && other.kind == Machine::Kind::breakable;
            })) {
            continue;
        }
        const bool is_shot = worked.handling == Handling::shot;
        const Vector centre = worked.box.centre();
        const double height = worked.box.size().z / 2 + (is_shot ? 256 : 48);
        const auto try_near = [&](Vector point, unsigned short flags) {
            auto footing = floor.footing_near(point, {32, 32, height}, flags);
            if (!footing || std::ranges::any_of(spots, [&](const SwitchSpot& spot) {
                    return spot.worked == &worked && spot.footing.polygon == footing->polygon;
                })) {
                return;
            }
            footing->point = solids.clear_of_walls(footing->point);
            if (const auto target = target_from(solids, worked, footing->point)) {
                spots.push_back({&worked, *footing, *target});
            }
        };
        try_near(centre, open_floor | machine_floor);
        for (const double reach : {20.0, 96.0, 240.0}) {
            for (const Vector direction : compass) {
                if (is_shot || reach == 20) {
                    const Vector rim = worked.box.nearest_to(centre + direction * world_edge);
                    try_near(rim + direction * reach, open_floor | low_floor);
                    try_near(rim + direction * reach, machine_floor);
                }
            }
        }
    }
    return spots;
}

} // namespace troupe::navigation

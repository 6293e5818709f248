#include "plugin/idtech3/terrain/sight.hpp"

#include "navigation/map/sight.hpp"

namespace troupe::idtech3 {
namespace {

struct Glance {
    double clear_share = 1;
    bool through_a_pane = false;
};

/// Glass and grates are solid, so no mask leaves them out. But a trace ignores the brushes that it
/// starts in, and so it can go on from just inside each.
Glance glance(const Engine& engine, Vector from, Vector to) {
    constexpr int most_panes = 8;
    // Twice the gap that a trace leaves before what it hits.
    constexpr double into_the_pane = 0.25;
    const GameSpec& spec = engine.spec();
    double share = 0;
    for (int panes = 0; panes <= most_panes; ++panes) {
        const Trace look = engine.trace(from, to, {}, {}, spec.no_entity, spec.contents.wall);
        const bool at_a_pane = (look.contents & spec.contents.translucent) != 0;
        if (look.fraction == 1 || (at_a_pane && look.normal == Vector{})) {
            return {1, panes > 0};
        }
        share += (1 - share) * look.fraction;
        if (!at_a_pane) {
            break;
        }
        from = look.end - look.normal * into_the_pane;
    }
    return {share};
}

} // namespace

bool in_sight(const Engine& engine, Vector from, Vector to) {
    return navigation::in_sight(
        from, to, engine.spec().body_highest.z, [&](Vector start, Vector end) {
            const Glance there = glance(engine, start, end);
            // A step into a pane may also be one into a wall that is flush with it.
            const bool walled = there.through_a_pane && glance(engine, end, start).clear_share < 1;
            return walled ? 0 : there.clear_share;
        });
}

} // namespace troupe::idtech3

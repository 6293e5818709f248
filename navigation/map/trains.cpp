#include "navigation/map/trains.hpp"

namespace troupe::navigation {
namespace {

const Entity* corner_after(const Entity& entity, const Contents& contents, const Wiring& wiring,
                           Effort& effort) {
    for (const std::size_t target : wiring.targets_of(entity)) {
        effort.count_link();
        if (contents[target].kind() == "path_corner") {
            return &contents[target];
        }
    }
    return nullptr;
}

} // namespace

Track track_of_train(const Entity& train, const Contents& contents, const Wiring& wiring,
                     Effort& effort) {
    Track track;
    std::set<const Entity*> seen;
    const Entity* first = corner_after(train, contents, wiring, effort);
    const Entity* corner = first;
    while (corner != nullptr && seen.insert(corner).second) {
        const Entity* next = corner_after(*corner, contents, wiring, effort);
        const double way = next != nullptr ? length(next->origin() - corner->origin()) : 0;
        const double speed =
            std::max(corner->number_or("speed", train.number_or("speed", 100)), 1.0);
        track.stops.push_back(corner->origin());
        track.legs.push_back({std::max(corner->number_or("wait", 0), 0.0), way / speed});
        corner = next;
    }
    if (first != nullptr && corner == first) {
        return track;
    }
    // On a track that is no ring, Jedi Academy's train runs to the end. Quake 3's never starts, and
    // is not even moved to its own origin.
    const bool runs_out = contents.rules().is_jedi() && track.stops.size() > 1;
    return {{runs_out ? track.stops.back() : Vector{}}, {}, 0};
}

Track track_of_bobbing(const Entity& platform) {
    constexpr unsigned along_x = 1;
    constexpr unsigned along_y = 2;
    const Vector axis = platform.has_flag(along_x)   ? Vector{1, 0, 0}
                        : platform.has_flag(along_y) ? Vector{0, 1, 0}
                                                     : up;
    const Vector swing = axis * platform.number("height").value_or(32);
    if (length(swing) < 0.001) {
        return {{platform.origin()}, {}, 0};
    }
    // Its `speed` is the seconds of a round. Without a `phase`, it starts halfway out.
    const double round = std::abs(platform.number_or("speed", 4));
    const double share = 0.25 - platform.number_or("phase", 0);
    return {{platform.origin() - swing, platform.origin() + swing},
            {{0, round / 2}, {0, round / 2}},
            round * (share - std::floor(share))};
}

} // namespace troupe::navigation

// The performance targets that are counts, and so hold on any machine.

#include "tests/bench/crowd.hpp"
#include "tests/bench/heap.hpp"
#include "tests/bench/scenes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <string_view>

namespace troupe::bench {
namespace {

/// Plays two minutes, which is long enough to catch work that comes once a minute.
bool steady_frames_allocate_nothing(Plot plot) {
    Crowd crowd(1000, plot);
    const Tally before = crowd.tally();
    const std::size_t allocations_before = heap::allocations();
    crowd.play(2400);
    const std::size_t allocations = heap::allocations() - allocations_before;

    const std::size_t emotes = crowd.tally().emotes - before.emotes;
    const std::size_t speeches = crowd.tally().speeches - before.speeches;
    fmt::print("{} allocations over {} arrivals, {} emotes and {} speeches\n", allocations,
               crowd.tally().arrivals - before.arrivals, emotes, speeches);
    // Were the library's allocations not counted, it would seem to hold no memory either.
    const bool counted = crowd.bytes_per_npc() > 0;
    return counted && allocations == 0 && (plot != Plot::acting || (emotes > 0 && speeches > 0));
}

bool npc_takes_under_a_kibibyte(std::size_t npc_count) {
    const double bytes = Crowd(npc_count, Plot::acting).bytes_per_npc();
    fmt::print("{:.0f} bytes an NPC with {} NPCs\n", bytes, npc_count);
    return bytes > 0 && bytes < 1024;
}

/// Each line of a story is an allocation, so a frame that makes the whole text stands out.
bool town_story_takes_many_frames() {
    constexpr std::size_t people = 10'000;
    Crowd crowd(people, town_scene(people));
    crowd.configure("plans_per_second", people / 20);
    // By then everyone has a home, and the story is due within the minute.
    crowd.play(500);
    std::size_t most = 0;
    for (int frame = 0; frame < 1200; ++frame) {
        const std::size_t before = heap::allocations();
        crowd.play(1);
        most = std::max(most, heap::allocations() - before);
    }
    fmt::print("At most {} allocations in a frame\n", most);
    return most > 0 && most < people;
}

bool holds(std::string_view target) {
    if (target == "allocations") {
        return steady_frames_allocate_nothing(Plot::walking) &&
               steady_frames_allocate_nothing(Plot::acting) &&
               steady_frames_allocate_nothing(Plot::stalled);
    }
    if (target == "memory") {
        return npc_takes_under_a_kibibyte(1000) && npc_takes_under_a_kibibyte(10'000);
    }
    if (target == "story") {
        return town_story_takes_many_frames();
    }
    fmt::print(stderr, "Usage: troupe-counts allocations|memory|story\n");
    return false;
}

} // namespace
} // namespace troupe::bench

int main(int argc, char** argv) {
    try {
        return troupe::bench::holds(argc == 2 ? argv[1] : "") ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

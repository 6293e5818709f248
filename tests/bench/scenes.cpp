#include "tests/bench/scenes.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <random>

namespace troupe::bench {

// Each route is a rectangle with sides of 200 to 600 units. Its NPCs start scattered, so that
// arrivals are spread over the frames.
std::string walking_scene(std::size_t npc_count, bool acting, bool greeting) {
    std::minstd_rand random(1);
    const auto between = [&](unsigned low, unsigned high) { return low + random() % (high - low); };
    const std::size_t route_count = (npc_count + npcs_per_route - 1) / npcs_per_route;

    std::string text;
    for (std::size_t npc = 1; npc <= npc_count; ++npc) {
        const std::size_t route = (npc - 1) % route_count + 1;
        const std::size_t x = route % 32 * 700;
        const std::size_t y = route / 32 * 700;
        if (npc == route) {
            const std::size_t far_x = x + between(200, 600);
            const std::size_t far_y = y + between(200, 600);
            text += fmt::format(
                "route {0} 1 at {1} {2} 24 {5}\nroute {0} 2 at {3} {2} 24\n"
                "route {0} 3 at {3} {4} 24 {6}\nroute {0} 4 at {1} {4} 24\n",
                route, x, y, far_x, far_y, acting ? "yaw 90 dwell 1s emote guard exit" : "",
                acting ? "emote salute say \"All is quiet on the east wall.\"" : "");
        }
        const std::size_t start_x = x + between(0, 600);
        const std::size_t start_y = y + between(0, 600);
        text += fmt::format("spawn id {0} key guard{0} name \"Guard of the Watch {0}\" "
                            "at {1} {2} 24 route {3} greet {4}\n",
                            npc, start_x, start_y, route, greeting ? "96" : "none");
    }
    return text;
}

std::string ruled_scene(std::size_t npcs, std::size_t rules, std::size_t readers) {
    std::string text = "place square at 0 0 0\nplace inn at 500 0 0\n";
    for (std::size_t npc = 1; npc <= npcs; ++npc) {
        text += fmt::format("spawn id {0} at 0 0 0\nrule {0} add place square if \"{1} < 5\"\n",
                            npc, npc <= readers ? "alarm" : "other");
        for (std::size_t rule = 1; rule < rules; ++rule) {
            text +=
                fmt::format("rule {0} add place inn priority {1} time 22:{1:02}-6\n", npc, rule);
        }
    }
    return text + "time speed 1\n";
}

// One place in four is not a house.
std::string town_scene(std::size_t people) {
    constexpr std::array venues{"office open 8-18",
                                "shop open 8-20",
                                "cafe tag leisure open 7-20",
                                "office open 8-18",
                                "bar tag leisure open 11:00-02:00",
                                "gym tag leisure",
                                "restaurant tag leisure open 11-23",
                                "worship"};
    const std::size_t places = people / 3;
    const auto side = static_cast<std::size_t>(std::sqrt(places));
    std::string text;
    for (std::size_t place = 0; place < places; ++place) {
        text += fmt::format("place p{} at {} {} 0 tag {}\n", place, place % side * 300,
                            place / side * 300,
                            place % 4 == 0 ? venues.at(place / 4 % venues.size()) : "house");
    }
    for (std::size_t npc = 1; npc <= people; ++npc) {
        text += fmt::format("spawn id {0} key n{0} at 9000 9000 0\nfallback {0} life\n", npc);
    }
    return text + "time speed 120\n";
}

} // namespace troupe::bench

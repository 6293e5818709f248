#include "server_stub/web/floor_plan.hpp"

#include "navigation/level.hpp"

#include <fmt/core.h>

namespace troupe::server_stub {
namespace {

void add_item(std::string& list, std::string_view item) {
    list.append(list.empty() ? "[" : ",[").append(item).append("]");
}

} // namespace

std::string floor_plan_of(const Terrain& terrain) {
    std::string floors;
    for (const auto& edges :
         terrain.is_plain() ? decltype(terrain.level()->plan()){} : terrain.level()->plan()) {
        std::string corners;
        const auto add_corner = [&](troupe::Vector feet, bool ends) {
            add_item(corners, fmt::format("{},{},{},{:d}", std::lround(feet.x), std::lround(feet.y),
                                          std::lround(feet.z + navigation::origin_height), ends));
        };
        for (std::size_t index = 0; index < edges.size(); ++index) {
            add_corner(edges[index].from, edges[index].beyond == 0);
            // Between tiles, neighbours may cover only parts of a side.
            if (length(edges[index].to - edges[(index + 1) % edges.size()].from) > 1) {
                add_corner(edges[index].to, false);
            }
        }
        add_item(floors, corners);
    }
    std::string walls;
    for (const auto& [x, y] : terrain.walls().all()) {
        add_item(walls, fmt::format("{},{},{},{}", x.low, y.low, x.high, y.high));
    }
    return fmt::format(R"({{"floors":[{}],"walls":[{}]}})", floors, walls);
}

} // namespace troupe::server_stub

#include "navigation/mesh/cache.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/machine_map.hpp"

namespace troupe::tests {
namespace {

std::string cache_name(const navigation::Map& map) {
    return navigation::cache_file("", map).string();
}

/// A floor, and on it a box with one of its upright edges cut off so far from the origin.
navigation::Map with_bevelled_box(double bevel) {
    navigation::Map map = map_with(arena, {{"func_static", door_box}});
    std::vector<navigation::Plane> planes = map.solids.at(1).planes;
    planes.push_back({{0.6, 0.8, 0}, bevel});
    map.solids.at(1) = navigation::brush_within(planes);
    return map;
}

} // namespace

TEST_CASE("A map gets a new mesh when a slanted side moves within its brush's bounds") {
    CHECK(cache_name(with_bevelled_box(54)) == cache_name(with_bevelled_box(54)));
    CHECK(cache_name(with_bevelled_box(54)) != cache_name(with_bevelled_box(58)));
}

TEST_CASE("A map gets a new mesh when doors become a team, but not when one is slower") {
    const auto doors_with = [](const std::string& keys) {
        return cache_name(map_with(
            arena, {{"func_door;" + keys, door_box}, {"func_door;" + keys, second_leaf_box}}));
    };
    CHECK(doors_with("speed=400") == doors_with("speed=50"));
    CHECK(doors_with("speed=400") != doors_with("team=pair"));
}

} // namespace troupe::tests

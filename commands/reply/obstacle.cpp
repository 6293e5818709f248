#include "commands/reply/obstacle.hpp"

#include "stage/wording/reply.hpp"

namespace troupe::commands {

std::string describe_obstacle(const routes::World& world, Vector from, Vector to) {
    const std::string obstacle = world.obstacle_between(
        floor_far_beneath(world, from).value_or(from), floor_far_beneath(world, to).value_or(to));
    return obstacle.empty() ? "" : "In the way: " + mark(obstacle);
}

} // namespace troupe::commands

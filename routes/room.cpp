#include "routes/room.hpp"

#include <queue>

namespace troupe::routes {
namespace {

/// A point of a honeycomb, in steps across a yaw and in rows along it.
struct Cell {
    int across = 0;
    int row = 0;

    auto operator<=>(const Cell&) const = default;

    [[nodiscard]] int distance_squared() const { return across * (across + row) + row * row; }

    [[nodiscard]] Vector offset(double yaw) const {
        return (heading(yaw + 90) * across + heading(yaw + 30) * row) * elbow_room;
    }
};

/// A cell that is yet to be looked at, and the place next to it from which it was found.
struct Frontier {
    Cell cell;
    Vector from;

    friend bool operator>(const Frontier& a, const Frontier& b) {
        return std::tuple{a.cell.distance_squared(), std::abs(a.cell.row), a.cell} >
               std::tuple{b.cell.distance_squared(), std::abs(b.cell.row), b.cell};
    }
};

/// `to`, on the floor, if a body can step there from the floor at `from`.
std::optional<Vector> step_onto(const World& world, Vector from, Vector to) {
    to.z = from.z;
    if (world.free_fraction(from, to) < 1) {
        return std::nullopt;
    }
    const Measure drop = world.drop_at(to);
    if (drop.answer == Measure::Answer::no || std::abs(drop.length) > arrival_height) {
        return std::nullopt;
    }
    return to - Vector{0, 0, drop.length};
}

std::int32_t column_of(double coordinate) {
    constexpr double farthest = 1e9;
    return static_cast<std::int32_t>(
        std::floor(std::fmax(-farthest, std::fmin(coordinate / elbow_room, farthest))));
}

} // namespace

Room::Room(const LiveCast& cast, std::span<const NpcNumber> movers, When when)
    : world_{cast.world} {
    const std::set<NpcNumber> moving{movers.begin(), movers.end()};
    for (const Player& player : cast.audience.players()) {
        if (!player.spectator) {
            occupy(player.placement.position);
        }
    }
    // The post of one who walks is its goal.
    for (const NpcState& state : cast.states) {
        if (state.is_active() && !moving.contains(state.npc)) {
            const bool travels = state.order() != nullptr &&
                                 std::holds_alternative<Travel>(state.stack.activity(Level::top));
            if (!travels || !state.order()->way.passing) {
                occupy(state.post.position.value());
            }
            if (travels && state.stack.is_held(Level::top)) {
                occupy(state.order()->goal);
            }
            if (when == When::at_once) {
                occupy(cast.position_of(state.npc));
            }
        }
    }
}

std::vector<Vector> Room::take(const Placement& centre, std::size_t count, std::size_t most_looks) {
    if (world_.drop_at(centre.position).answer == Measure::Answer::no) {
        return {};
    }
    constexpr std::array<Cell, 6> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}};
    std::vector<Vector> places;
    std::set<Cell> reached;
    std::priority_queue<Frontier, std::vector<Frontier>, std::greater<>> frontier;
    frontier.push({{}, floor_far_beneath(world_, centre.position).value_or(centre.position)});
    while (places.size() < count && reached.size() < most_looks && !frontier.empty()) {
        const auto [cell, from] = frontier.top();
        frontier.pop();
        if (reached.contains(cell)) {
            continue;
        }
        const auto place = cell == Cell{}
                               ? from
                               : step_onto(world_, from, centre.position + cell.offset(centre.yaw));
        if (!place) {
            continue;
        }
        reached.insert(cell);
        for (const Cell step : steps) {
            frontier.push({{cell.across + step.across, cell.row + step.row}, *place});
        }
        if (is_free(*place)) {
            occupy(*place);
            places.push_back(*place);
        }
    }
    return places;
}

void Room::vacate(Vector position) {
    const auto [first, last] = taken_.equal_range({column_of(position.x), column_of(position.y)});
    const auto found =
        std::find_if(first, last, [&](const auto& each) { return each.second == position; });
    if (found != last) {
        taken_.erase(found);
    }
}

void Room::occupy(Vector position) {
    taken_.emplace(Column{column_of(position.x), column_of(position.y)}, position);
}

bool Room::is_free(Vector position) const {
    const std::int32_t x = column_of(position.x);
    const std::int32_t y = column_of(position.y);
    for (std::int32_t beside = x - 1; beside <= x + 1; ++beside) {
        if (std::any_of(taken_.lower_bound({beside, y - 1}), taken_.upper_bound({beside, y + 1}),
                        [&](const auto& other) {
                            return has_arrived(position, other.second, elbow_room - 1);
                        })) {
            return false;
        }
    }
    return true;
}

} // namespace troupe::routes

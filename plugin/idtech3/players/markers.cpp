#include "plugin/idtech3/players/markers.hpp"

#include "plugin/idtech3/players/ranks.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

/// The game numbers its models from 1 up, and stops searching at the first gap.
int model_number(const MarkerLayout& layout, bool first) {
    return layout.last_model - (first ? 0 : 1);
}

/// Names the models to the clients. False while they cannot take the news, or if the map has so
/// many models that the numbers are taken.
bool announce_models(const Engine& engine, Roster& roster, int now) {
    const MarkerLayout& layout = engine.dialect().marker;
    for (const bool first : {false, true}) {
        const int index = layout.model_configstrings + model_number(layout, first);
        const char* model = layout.models[first ? 0 : 1];
        if (engine.configstring(index).empty() && roster.can_take_news(now)) {
            engine.call(engine.dialect().syscalls.set_configstring, index, model);
            roster.charge_news(now);
        }
        if (engine.configstring(index) != model) {
            return false;
        }
    }
    return true;
}

} // namespace

void Markers::show(std::uint32_t player, std::uint32_t route,
                   std::span<const troupe_vector> waypoints) {
    std::vector<Flag> flags;
    for (const troupe_vector waypoint : waypoints) {
        flags.push_back({from_plugin(waypoint), flags.empty()});
    }
    Routes& routes = by_player_[player];
    routes[route] = std::move(flags);
    std::erase_if(routes, [](const auto& entry) { return entry.second.empty(); });
}

std::vector<Markers::Flag> Markers::nearest(const Routes& routes, Vector eye) {
    // A client is sent at most 256 entities at once, and the lower numbers are the game's.
    constexpr std::size_t most = 100;
    std::vector<Flag> flags;
    for (const auto& [route, its_flags] : routes) {
        flags.insert(flags.end(), its_flags.begin(), its_flags.end());
    }
    if (flags.size() > most) {
        const auto distance = [&](const Flag& flag) { return length(flag.position - eye); };
        std::vector<float> distances(flags.size());
        std::ranges::transform(flags, distances.begin(), distance);
        std::ranges::nth_element(distances, distances.begin() + most - 1);
        // They stay in their order, since only what changes is sent again.
        std::erase_if(flags,
                      [&](const Flag& flag) { return distance(flag) > distances[most - 1]; });
        flags.resize(most);
    }
    return flags;
}

void Markers::draw(Game& game, Roster& roster, int now) {
    const Dialect& dialect = game.dialect();
    std::erase_if(by_player_, [&](const auto& entry) {
        return entry.second.empty() || roster.with_id(entry.first) == nullptr;
    });
    std::vector<std::pair<int, Flag>> shown;
    if (!by_player_.empty() && announce_models(game.engine(), roster, now)) {
        for (const auto& [id, routes] : by_player_) {
            const Player* player = roster.with_id(id);
            if (player != nullptr && player->in_game &&
                ranks::permissions(game.engine(), player->rank) != 0) {
                const Vector eye = game.player(player->slot).get(dialect.player.origin);
                for (const Flag& flag : nearest(routes, eye)) {
                    shown.emplace_back(player->slot, flag);
                }
            }
        }
    }
    const MarkerLayout& layout = dialect.marker;
    const int count = game.borrow_entities(static_cast<int>(shown.size()));
    int number = dialect.world_entity;
    for (const auto& [slot, flag] : std::span{shown}.first(static_cast<std::size_t>(count))) {
        const Record entity = game.entity(--number);
        entity.set(layout.number, number);
        entity.set(layout.model, model_number(layout, flag.first));
        entity.set(layout.position, flag.position);
        entity.set(layout.viewer, slot);
        entity.set(dialect.entity.server_flags, layout.server_flags);
        entity.set(dialect.entity.linked, 1);
    }
}

} // namespace troupe::idtech3

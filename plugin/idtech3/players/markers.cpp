#include "plugin/idtech3/players/markers.hpp"

#include "plugin/idtech3/players/ranks.hpp"

#include <algorithm>

namespace troupe::idtech3 {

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
        std::vector<double> distances(flags.size());
        std::ranges::transform(flags, distances.begin(), distance);
        std::ranges::nth_element(distances, distances.begin() + most - 1);
        // They stay in their order, since only what changes is sent again.
        std::erase_if(flags,
                      [&](const Flag& flag) { return distance(flag) > distances[most - 1]; });
        flags.resize(most);
    }
    return flags;
}

// They go where the game would put them: a client that connects loads models up to the first gap.
bool Markers::announce_models(const Engine& engine, Roster& roster, int now) {
    const MarkerLayout& layout = engine.spec().marker;
    const auto name_at = [&](int number) {
        return engine.configstring(layout.table.first_configstring + number);
    };
    for (std::size_t index = 0; index < models_.size(); ++index) {
        const char* model = layout.models[index];
        int& number = models_[index];
        if (number != 0 && name_at(number) == model) {
            continue;
        }
        const int gap = layout.table.size - engine.free_places(layout.table);
        for (number = 1; number < gap && name_at(number) != model;) {
            ++number;
        }
        if (number < gap) {
            continue;
        }
        // The list never shrinks, and reading it is a syscall for each name.
        constexpr int frames_between_tries = 20;
        pause_ = has_room(engine) ? 0 : frames_between_tries;
        if (pause_ > 0 || !roster.can_take_news(now)) {
            number = 0;
            return false;
        }
        engine.set_configstring(layout.table.first_configstring + number, model);
        roster.charge_news(now);
    }
    return true;
}

bool Markers::has_room(const Engine& engine) {
    constexpr int left_for_the_game = 16;
    return engine.free_places(engine.spec().marker.table) > left_for_the_game;
}

int Markers::choose(const GameData& game, Roster& roster, int now) {
    const GameSpec& spec = game.spec();
    std::erase_if(by_player_, [&](const auto& entry) {
        return entry.second.empty() || roster.with_id(entry.first) == nullptr;
    });
    shown_.clear();
    pause_ = std::max(pause_ - 1, 0);
    if (!by_player_.empty() && pause_ == 0 && announce_models(game.engine(), roster, now)) {
        for (const auto& [id, routes] : by_player_) {
            const Player* player = roster.with_id(id);
            if (player != nullptr && player->in_game &&
                ranks::directs(game.engine(), player->rank)) {
                const Vector eye = game.player(player->slot).get(spec.player.origin);
                for (const Flag& flag : nearest(routes, eye)) {
                    shown_.emplace_back(player->slot, flag);
                }
            }
        }
    }
    return static_cast<int>(shown_.size());
}

void Markers::draw(const GameData& game, int first, int borrowed) const {
    const GameSpec& spec = game.spec();
    const MarkerLayout& layout = spec.marker;
    for (int index = first; index < borrowed && index - first < std::ssize(shown_); ++index) {
        const auto& [slot, flag] = shown_[static_cast<std::size_t>(index - first)];
        const Record entity =
            game.show_borrowed(index, spec.entity.everywhere_flag | layout.one_viewer_flag);
        entity.set(layout.model, models_[flag.first ? 0 : 1]);
        entity.set(spec.entity.shown_position, flag.position);
        entity.set(layout.viewer, slot);
    }
}

} // namespace troupe::idtech3

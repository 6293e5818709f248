// What habits know of players, and the scripts that they ask for.
#include "routines/habits/community.hpp"

#include <cmath>

namespace troupe::routines {

std::optional<routes::PlayerId> Community::player_named(std::string_view name) const {
    const std::string wanted = plain_name(name);
    for (const auto& [id, guest] : cast_.audience.guests()) {
        if (plain_name(guest.name) == wanted) {
            return id;
        }
    }
    return std::nullopt;
}

std::string Community::player_near(routes::NpcNumber npc, double range) const {
    std::string name;
    double least = HUGE_VAL;
    cast_.audience.for_each_near(position_of(npc), range, [&](const routes::Player& player) {
        if (const double gap = length(player.placement.position - position_of(npc)); gap < least) {
            least = gap;
            name = shown_name(cast_.audience.guest(player.id).name);
        }
    });
    return name;
}

std::string Community::player_variable(std::string_view player, std::string_view name) const {
    const std::string character = character_called(player, cast_.audience);
    const std::string* value = find_in(story_.memories, Recollection{character, std::string{name}});
    return value != nullptr ? *value : "";
}

bool Community::ask_to_play(routes::NpcNumber npc, const std::string& script,
                            std::string_view player) {
    if (!town_.scripts.contains(script)) {
        throw HabitError{"there is no script " + printable(script, 64)};
    }
    const auto id = player.empty() ? std::nullopt : player_named(player);
    if (player.empty() || id) {
        requests_.push_back({script, npc, id});
    }
    return player.empty() || id;
}

} // namespace troupe::routines

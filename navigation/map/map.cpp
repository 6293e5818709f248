#include "navigation/map/map.hpp"

#include "navigation/map/fittings.hpp"
#include "navigation/map/triggers.hpp"

namespace troupe::navigation {

std::vector<Vector> Map::spawn_points() const {
    std::vector<Vector> points;
    for (const Entity& entity : entities) {
        const std::string_view kind = entity.kind();
        if ((kind.starts_with("info_player_") && kind != "info_player_intermission") ||
            (kind.starts_with("team_") && (kind.ends_with("spawn") || kind.ends_with("player")))) {
            points.push_back(entity.origin());
        }
    }
    return points;
}

Map read_map(std::string_view bytes, const MapSetting& setting) {
    Effort effort;
    Contents contents{bytes, setting, effort};
    const Movers movers = movers_of(contents);
    const Wiring wiring{contents, movers, effort};

    Map map;
    map.body_height = contents.rules().is_jedi() ? 64 : 56;
    // With none at all, no jump would end.
    if (!contents.entities().empty()) {
        map.gravity = std::max(contents[0].number("gravity").value_or(map.gravity), 1.0);
    }
    add_fittings(contents, movers, wiring, effort, map);
    add_triggers(contents, wiring, map);
    map.entities = std::move(contents).take_entities();
    return map;
}

} // namespace troupe::navigation

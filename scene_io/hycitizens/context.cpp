#include "scene_io/hycitizens/context.hpp"

#include "base/text.hpp"
#include "commands/reply/values.hpp"

namespace troupe::scene_io::hycitizens {

std::optional<routes::RouteId> Import::route_for(const Node& name) const {
    const auto known = paths.find(name.text());
    const auto route = known != paths.end()
                           ? known->second
                           : workshop.scene().route_named(key_from(name.text(), "path"));
    if (!route) {
        workshop.note_loss(
            name, fmt::format("There is no path or route {} to patrol", quote(name.text())));
    }
    return route;
}

std::optional<routes::NpcNumber> Import::leader_for(const Node& id,
                                                    routes::NpcNumber follower) const {
    const auto known = citizens.find(id.text());
    const routes::Cast& cast = workshop.scene().cast;
    auto leader = known != citizens.end()
                      ? known->second
                      : cast.with_key(memory.key_of("citizen " + id.text(), npc_key));
    leader = leader ? leader : cast.with_key(lower_case(id.text()));
    if (!leader || leader == follower) {
        workshop.note_loss(id,
                           fmt::format("There is no other citizen {} to follow", quote(id.text())));
        return std::nullopt;
    }
    return leader;
}

std::string Import::speed_words(const Node& speed, double otherwise) const {
    constexpr double a_walk = 10;
    const double pace = std::max(speed.number(otherwise), 1.0) / a_walk;
    const double walking = workshop.stage().limits().world.units_per_second({});
    return pace == 1 ? "walk" : commands::words_of(std::round(pace * walking * 100) / 100);
}

} // namespace troupe::scene_io::hycitizens

#include "plugin/idtech3/terrain/game_people.hpp"

namespace troupe::idtech3 {

Vector GamePeople::keys_of(int slot) const {
    const UserCommand command = game_.engine().latest_command(slot);
    const double yaw = game_.player(slot).get(game_.spec().player.view_angles).y;
    return heading(yaw) * command.forward + heading(yaw - 90) * command.right;
}

void GamePeople::find(const navigation::Box& area, std::vector<navigation::Person>& found) const {
    using Kind = navigation::Person::Kind;
    const GameSpec& spec = game_.spec();
    for (const int number : game_.figures()) {
        const Record entity = game_.entity(number);
        const Vector position = entity.get(spec.physics.position);
        if (!area.meets({position, position}) || !game_.is_figure(number)) {
            continue;
        }
        const int flags = entity.get(spec.entity.server_flags);
        const Vector velocity = game_.player(number).get(spec.player.velocity);
        if (game_.is_body(number)) {
            if ((flags & spec.entity.hidden_flag) == 0) {
                found.push_back({number, Kind::body, position, velocity});
            }
        } else if ((entity.get(spec.entity.contents) & spec.contents.body) != 0) {
            const bool is_real = number < spec.slots && (flags & spec.entity.bot_flag) == 0;
            found.push_back({number, is_real ? Kind::player : Kind::other, position, velocity,
                             is_real ? keys_of(number) : Vector{}});
        }
    }
}

} // namespace troupe::idtech3

#include "plugin/idtech3/bodies/use_key.hpp"

#include "plugin/idtech3/motion/figure.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {
namespace {

/// From the eye to a body's box. Whoever is this near is also near enough for `/talk <n>`.
constexpr double reach = 96;

/// How far along `direction` a look from the origin meets the box, if that is within reach.
std::optional<double> distance_to_box(Vector direction, Vector lowest, Vector highest) {
    double enters = 0;
    double leaves = reach;
    for (const auto axis : {&Vector::x, &Vector::y, &Vector::z}) {
        if (direction.*axis != 0) {
            const double one_side = lowest.*axis / direction.*axis;
            const double other_side = highest.*axis / direction.*axis;
            enters = std::max(enters, std::min(one_side, other_side));
            leaves = std::min(leaves, std::max(one_side, other_side));
        } else if (lowest.*axis > 0 || highest.*axis < 0) {
            return std::nullopt;
        }
    }
    return enters <= leaves ? std::optional{enters} : std::nullopt;
}

// The engine's own trace would pass over a body that sits, and through one that is squeezing by.
std::optional<troupe_body_id> body_in_sight(int slot, const GameData& game, const Bodies& bodies) {
    const GameSpec& spec = game.spec();
    const Record state = game.player(slot);
    const Vector eye = state.get(spec.player.origin) +
                       Vector{0, 0, static_cast<double>(state.get(spec.player.view_height))};
    const Vector view = state.get(spec.player.view_angles);
    const double pitch = view.x * std::numbers::pi / 180;
    const Vector direction = heading(view.y) * std::cos(pitch) - Vector{0, 0, std::sin(pitch)};

    const Trace look =
        game.engine().trace(eye, eye + direction * reach, {}, {}, slot, spec.contents.wall);
    double nearest = reach * look.fraction;
    std::optional<troupe_body_id> found;
    for (const auto& [index, body] : bodies) {
        const Vector offset = from_plugin(body.report.position) - eye;
        const auto distance =
            distance_to_box(direction, offset + spec.body_lowest, offset + spec.body_highest);
        if (body.is_in_game() && distance && *distance <= nearest) {
            nearest = *distance;
            found = body.report.id;
        }
    }
    return found;
}

} // namespace

void watch_use_key(Player& player, const GameData& game, const Bodies& bodies) {
    const GameSpec& spec = game.spec();
    const Record state = game.player(player.slot);
    const int buttons = game.engine().latest_command(player.slot).buttons;
    const bool down = (buttons & spec.command.use_button) != 0;
    // The dead respawn with the key, and spectators have their own use for it.
    if (std::exchange(player.holds_use_key, down) || !down ||
        !figure::is_in_play(game, player.slot)) {
        return;
    }
    if (const auto body = body_in_sight(player.slot, game, bodies)) {
        player.used = body;
        // The game takes the press for one that it has dealt with, until the key is let go.
        state.set_flags(spec.player.movement_flags, spec.player.item_used_flag, true);
    }
}

} // namespace troupe::idtech3

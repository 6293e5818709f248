#pragma once

#include "navigation/map/machinery.hpp"
#include "plugin/idtech3/game/game.hpp"

namespace troupe::idtech3 {

/// Has a body work a map's buttons, doors and triggers, by the keys that a player would press.
/// The game is told that its hand meets that one thing, so no one else can be hit or used.
class Hands {
public:
    Hands(Game& game, int number) : game_{game}, number_{number} {}

    /// Call it in each frame. False if there is nothing to do in this one.
    bool take_aim(const std::optional<navigation::Reach>& reach);

    /// Adds the keys for that to `command`, and calls `run`, which has the game run it.
    void work(UserCommand& command, const auto& run) {
        if (!target_) {
            run();
            return;
        }
        // By the end, the game may have freed the entity through which this is found.
        const Record state = game_.player(number_);
        const int type = game_.entity(number_).get(game_.spec().entity.type);
        raise(state, command);
        game_.during({.hand = &*target_}, run);
        lower(state, type);
    }

private:
    void raise(Record state, UserCommand& command) const;
    void lower(Record state, int type) const;

    Game& game_;
    int number_;
    std::optional<HandTarget> target_;
    navigation::Handling handling_ = navigation::Handling::touch;
};

} // namespace troupe::idtech3

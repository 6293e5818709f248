#pragma once

#include "navigation/steering/people.hpp"
#include "plugin/idtech3/game/game_data.hpp"

namespace troupe::idtech3 {

/// The players, stock bots, NPCs and bodies of a game that can be bumped into.
class GamePeople final : public navigation::People {
public:
    explicit GamePeople(const GameData& game) : game_{game} {}

    void find(const navigation::Box& area, std::vector<navigation::Person>& found) const override;

private:
    [[nodiscard]] Vector keys_of(int slot) const;

    const GameData& game_;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/game/game.hpp"

#include <functional>
#include <map>

namespace troupe::idtech3 {

/// The game's entities, as far as bodies need to know which are free.
///
/// The game sets 8 KB aside for each entity number that was ever an NPC's, and ends the map when
/// about 350 have been. So the numbers of removed bodies are kept, marked as in use, and new
/// bodies are steered onto them.
class EntityNumbers {
public:
    /// Without the field `in_use` it can keep no number, and only counts them.
    EntityNumbers(Game& game, std::optional<Field<int>> in_use) : game_{game}, in_use_{in_use} {}

    /// How many more would leave the game enough entities of its own. It may be negative.
    [[nodiscard]] int room_for_bodies() const;

    /// That body has been told to go. Its number is kept once it has.
    void await(int number) { leaving_.set(static_cast<std::size_t>(number)); }
    /// Call it in each frame.
    void collect(int time);

    /// Whether a body can be made now, or only once a kept number has rested.
    [[nodiscard]] bool has_number(int time) const;
    /// Whether none ever can, until the next map.
    [[nodiscard]] bool is_spent() const;
    /// Runs `spawn`, whose first entity gets a kept number if there is one.
    void steer(int time, const std::function<void()>& spawn);
    void note_body(int number) { ever_bodies_.set(static_cast<std::size_t>(number)); }

private:
    using Numbers = std::bitset<most_entities>;

    /// Those that the game could take.
    [[nodiscard]] Numbers free() const;
    [[nodiscard]] std::optional<int> rested_number(int time) const;
    void mark(const Numbers& numbers, int end, bool in_use) const;

    Game& game_;
    std::optional<Field<int>> in_use_;
    Numbers leaving_;
    Numbers ever_bodies_;
    std::map<int, int> kept_; ///< Since when.
};

} // namespace troupe::idtech3

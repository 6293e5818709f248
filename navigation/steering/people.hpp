#pragma once

#include "navigation/map/geometry.hpp"

#include <unordered_map>
#include <vector>

namespace troupe::navigation {

/// Someone whom a body may bump into.
struct Person {
    enum class Kind : std::uint8_t {
        player,
        body,
        other, ///< The game's own bots and NPCs.
    };

    int number = 0;
    Kind kind = Kind::other;
    Vector position, velocity;
    Vector intent; ///< The way that they are trying to go, or zero.
};

/// Everyone in a world.
class People {
public:
    People() = default;
    People(const People&) = delete;
    People& operator=(const People&) = delete;
    virtual ~People() = default;

    /// Adds those who stand in `area` to `found`. The intent of a body is left to `intent_of`.
    virtual void find(const Box& area, std::vector<Person>& found) const = 0;

    /// What a body has told the others.
    void announce(int number, Vector intent) { intents_[number] = intent; }
    [[nodiscard]] Vector intent_of(int number) const {
        const auto found = intents_.find(number);
        return found != intents_.end() ? found->second : Vector{};
    }

private:
    std::unordered_map<int, Vector> intents_;
};

} // namespace troupe::navigation

#pragma once

#include "plugin/idtech3/players/roster.hpp"

#include <deque>

namespace troupe::idtech3 {

/// Plays the game's sounds, for one map.
///
/// A sound is an event on a borrowed entity, which names a place in the game's list of sounds. One
/// that the list lacks takes one of its last places, in turn, so any number of sounds need no more
/// than those. `Game` shows them to the game as empty, so it never runs out of places any sooner.
class Sounds {
public:
    explicit Sounds(const Engine& engine) : engine_{engine} {}

    /// Why only those that the game has listed itself can be played, if so.
    [[nodiscard]] std::optional<Fault> fault() const;
    /// Why it cannot be played, as a sentence without its full stop. Empty if it can.
    [[nodiscard]] std::string refusal_of(std::string_view name) const;
    /// Without a position it is for everyone.
    void play(std::string_view name, std::optional<Vector> position);

    /// Call it after each of the game's frames. Starts those that wait, as clients can take them.
    void step(Roster& roster, int now);
    [[nodiscard]] bool needs_entities(int now) const;
    /// On the first `borrowed_sounds` of the `borrowed` entities.
    void draw(const GameData& game, int borrowed, int now) const;

private:
    struct Request {
        std::string path;
        std::optional<Vector> position;
        std::optional<int> since; ///< The first frame in which it waited.
    };
    struct Playing {
        int place = 0; ///< In the list.
        std::optional<Vector> position;
        int since = 0;
    };

    [[nodiscard]] std::optional<int> place_of(const std::string& path) const;
    /// None while it has to wait.
    std::optional<int> announce(const std::string& path, Roster& roster, int now);

    const Engine& engine_;
    std::deque<Request> waiting_;
    std::array<std::optional<Playing>, borrowed_sounds> playing_; ///< One for each entity.
    std::size_t next_entity_ = 0;
    int next_place_ = 0;
};

} // namespace troupe::idtech3

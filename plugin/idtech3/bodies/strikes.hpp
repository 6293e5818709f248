#pragma once

#include "plugin/idtech3/bodies/body.hpp"
#include "plugin/idtech3/game/game_data.hpp"

#include <tuple>
#include <utility>

namespace troupe::idtech3 {

/// Sees who strikes bodies, for one map. The game drops a hit on a body that takes no damage, but
/// first it must ask the engine what was hit. So this listens to those questions. It reads only
/// what the engine shares, and writes nothing.
class Strikes {
public:
    struct Strike {
        int slot;
        troupe_body_id body;
        std::uint32_t npc;
    };

    Strikes(const GameData& game, const Bodies& bodies, int time);

    /// Call it with each of the game's syscalls, once the engine has answered.
    void watch(int number, const SyscallArguments& arguments, std::intptr_t answer);
    /// Call it after each of the game's frames.
    void end_frame(int time);
    /// Those since the last call: one for each attack and each body that it struck.
    [[nodiscard]] std::vector<Strike> take() { return std::exchange(strikes_, {}); }

private:
    /// One shot or swing. All its pellets, missiles and blasts share it.
    struct Attack {
        int slot = 0;
        int began = 0;
    };
    /// What the player in one slot does with a weapon.
    struct Attacker {
        int events_seen = 0;
        int move = 0;
        int began = 0;          ///< Their latest attack.
        bool has_fired = false; ///< In this frame.
    };

    void watch_trace(const TraceCall& trace);
    void watch_box(Vector lowest, Vector highest, std::span<const int> entities);
    [[nodiscard]] bool blast_reaches(int number, Vector centre, double radius) const;

    /// Brings it up to date.
    Attacker& attacker_in(int slot);
    /// None if the player is not attacking, and the game only looks where they look.
    std::optional<Attack> attack_by_hand(int slot);
    /// None if that entity is no player's missile or mine.
    std::optional<Attack> attack_by_missile(int number);
    void note(Attack attack, int number);

    const GameData& game_;
    const Bodies& bodies_;
    int time_;
    std::vector<Attacker> attackers_;
    std::map<int, int> missiles_; ///< By entity, when its attack began.
    /// By an attack's slot and beginning and the body's entity, when it first struck.
    std::map<std::tuple<int, int, int>, int> struck_;
    std::vector<Strike> strikes_;
};

} // namespace troupe::idtech3

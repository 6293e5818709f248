#pragma once

#include "plugin/idtech3/bodies/avatar.hpp"
#include "plugin/idtech3/bodies/entities/npc_proof.hpp"
#include "plugin/idtech3/bodies/entities/spawn_point.hpp"
#include "plugin/idtech3/bodies/entities/usable_types.hpp"
#include "plugin/idtech3/engine/fault.hpp"
#include "plugin/idtech3/game/suspects.hpp"

#include <variant>

namespace troupe::idtech3 {

/// Watches the game make, begin, move and free one NPC, and so proves what bodies rely on. It
/// writes only to what the engine shares, and to a field that is proven by then.
class NpcProbe {
public:
    using Verdict = std::variant<NpcProof, Fault>;

    /// Call it before the game's first frame, which has the same `time`.
    NpcProbe(Game& game, const Mod& mod, UsableTypes& types, int time);

    /// Call it after each of the game's frames, until it answers. That is within 300 ms.
    std::optional<Verdict> watch(Tick tick);

private:
    std::optional<Fault> spawn(const Mod& mod, UsableTypes& types);
    void study_newborn();
    std::optional<Fault> study_living(Tick tick);
    [[nodiscard]] std::optional<std::size_t> prove_command(Tick tick) const;
    [[nodiscard]] bool obeys(std::size_t command, Tick tick) const;
    /// Has the game move it, if its last command is newer than `since`. Returns that command's
    /// time.
    [[nodiscard]] int move_from(int since) const;
    void remove(int time);
    Verdict study_remains();
    void keep_if_soon(Suspects& suspects, int number, int time) const;

    Game& game_;
    int start_;
    std::optional<Fault> fault_;
    std::optional<SpawnPoint> point_;
    NpcEntities npc_;
    bool removed_ = false;

    Suspects next_thought_, in_use_, damage_switch_, side_;
    std::string newborn_; ///< Its entity, before it began.
    NpcProof proof_;
};

} // namespace troupe::idtech3

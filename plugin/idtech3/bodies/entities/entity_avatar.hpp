#pragma once

#include "plugin/idtech3/bodies/avatar.hpp"
#include "plugin/idtech3/bodies/entities/npc_proof.hpp"
#include "plugin/idtech3/bodies/entities/spawn_point.hpp"

namespace troupe::idtech3 {

/// One of the game's own NPCs, whose AI never runs. Troupe gives it its commands instead.
class EntityAvatar : public Avatar {
public:
    EntityAvatar(Game& game, Terrain& terrain, const NpcProof& proof, NpcEntities entities,
                 std::string type);
    ~EntityAvatar() override;

    [[nodiscard]] NpcEntities& entities() { return entities_; }
    [[nodiscard]] const std::string& type() const { return type_; }
    /// Then nothing but its `entities` may be asked.
    [[nodiscard]] bool is_lost() const override { return !is_spawned_body(game(), number()); }

    /// Call it once, after the game's next frame. False if the game has not begun it.
    bool take_over(int time);
    /// Takes it out of the world, until it shows another body.
    void put_away(int time);
    [[nodiscard]] int unused_since() const { return unused_since_; }

    void idle(Tick tick) override;

private:
    void obey(const Step& step, Tick tick) override;

    const NpcProof& proof_;
    NpcEntities entities_;
    std::string type_;
    int unused_since_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/bodies/entities/animator.hpp"
#include "plugin/idtech3/bodies/entities/spawner.hpp"
#include "plugin/idtech3/bodies/puppet.hpp"

namespace troupe::idtech3 {

/// One of the game's own NPCs, whose AI never runs. Troupe gives it its commands instead.
class EntityPuppet : public Puppet {
public:
    EntityPuppet(Game& game, Terrain& terrain, const Spawner& spawner, NpcEntities entities,
                 std::string type);
    ~EntityPuppet() override;

    [[nodiscard]] NpcEntities& entities() { return entities_; }
    [[nodiscard]] const std::string& type() const { return type_; }
    /// Then nothing but its `entities` may be asked.
    [[nodiscard]] bool is_lost() const override { return !spawner_.is_ours(number()); }

    /// Call it once, after the game's next frame. False if the game did not begin it as expected.
    bool take_over(int time);
    /// Takes it out of the world, until it shows another body.
    void put_away(int time);
    [[nodiscard]] int unused_since() const { return unused_since_; }

    void idle(Tick tick) override;

private:
    Posture prepare(Mime& mime, Tick tick) override;
    void obey(const Step& step, Tick tick) override;
    void run(const UserCommand& command, bool ghostly, Tick tick);

    const Spawner& spawner_;
    NpcEntities entities_;
    std::string type_;
    Animator animator_;
    std::size_t command_offset_ = 0; ///< From its player state.
    Vector velocity_;                ///< After its own last move.
    int unused_since_ = 0;
};

} // namespace troupe::idtech3

#pragma once

#include "plugin/idtech3/bodies/avatar_pool.hpp"
#include "plugin/idtech3/bodies/entities/entity_avatar.hpp"
#include "plugin/idtech3/bodies/entities/npc_probe.hpp"
#include "plugin/idtech3/bodies/entities/spawner.hpp"

#include <list>

namespace troupe::idtech3 {

/// Shows bodies as the game's own NPC entities.
///
/// Making one loads its model and costs memory for the rest of the map, and every client hears of
/// each that is removed. So at most one is made in a frame, and one without a body waits a while
/// for another of its type.
class EntityPool : public AvatarPool {
public:
    EntityPool(MapParts parts, UsableTypes types, const NpcProof& proof);

    void frame(Tick tick) override;
    void show_emotes() const override;

    [[nodiscard]] bool takes_slots() const override { return false; }
    [[nodiscard]] bool has_model(const std::string& model) const override {
        return types_.has(model);
    }
    [[nodiscard]] int most_bodies() const override { return most_bodies_; }
    [[nodiscard]] std::optional<Fault> hindrance() const override { return std::nullopt; }
    [[nodiscard]] std::optional<Abilities> abilities() const override { return proof_.abilities; }
    [[nodiscard]] std::vector<Loss> losses() const override;
    [[nodiscard]] std::optional<int> room() const override { return room_; }

private:
    using Avatars = std::list<EntityAvatar>;

    void take_over_newest(int time);
    void release_unwanted(int time);
    void remove_one_unused(int time);
    void remove(Avatars::iterator avatar, int time);
    /// Empty if no type can be had.
    std::string type_for(const Body& body);
    void bring_on_waiting(Tick tick);
    void make_avatar(const std::string& type, Tick tick);

    NpcProof proof_;
    UsableTypes types_;
    Spawner spawner_;
    Avatars avatars_;
    bool newest_is_raw_ = false;
    int most_bodies_ = 0;
    int room_ = 0;
    int frames_ = 0;
};

} // namespace troupe::idtech3

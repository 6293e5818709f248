#pragma once

#include "plugin/idtech3/bodies/avatar_pool.hpp"
#include "plugin/idtech3/bodies/npc_types.hpp"
#include "plugin/idtech3/bodies/slots/slot_avatar.hpp"
#include "plugin/idtech3/bodies/slots/slot_probe.hpp"

#include <list>

namespace troupe::idtech3 {

/// Shows bodies in players' slots. An avatar without a body is hidden until it leaves or is used
/// again.
///
/// Every client hears of each slot that is taken, changed or freed, and is dropped if it hears too
/// much at once. So at most one slot changes in a frame, and only while all clients keep up.
class SlotPool : public AvatarPool {
public:
    /// `stale_slots` are those that clients still believe to hold a body.
    /// `time` is that of the game's last frame.
    SlotPool(MapParts parts, std::set<int> stale_slots, int time);

    void frame(Tick tick) override;
    void show_emotes() const override;

    [[nodiscard]] bool takes_slots() const override { return true; }
    [[nodiscard]] bool has_model(const std::string& model) const override;
    [[nodiscard]] int most_bodies() const override;
    [[nodiscard]] std::optional<Fault> hindrance() const override;
    [[nodiscard]] std::optional<Abilities> abilities() const override;
    [[nodiscard]] std::vector<Loss> losses() const override;
    [[nodiscard]] std::optional<int> room() const override { return room_; }

    /// The next frame frees another slot, whether clients keep up or not.
    void expect_newcomer() override { newcomer_ = true; }
    void on_dropped(int slot) override;
    /// Frees every slot, or the next map would connect them as bots.
    std::set<int> dismiss_all() override;

private:
    using Avatars = std::list<SlotAvatar>;

    /// Unless that is done. It needs a free slot.
    void probe(int time);
    /// With an NPC type's player model, so that a scene suits both kinds of body.
    [[nodiscard]] Look look_of(const Body& body) const;
    void release_unwanted();
    void make_room(int time);
    bool change_one_slot(Tick tick);
    SlotAvatar* take_slot(const Body& body, Tick tick);
    void dismiss(Avatars::iterator avatar);

    NpcTypes types_;
    std::optional<SlotProof> proof_;
    Avatars avatars_;
    std::set<int> stale_slots_;
    std::optional<int> room_;
    int frames_ = 0;
    bool newcomer_ = false;
    bool models_changed_ = false;
};

} // namespace troupe::idtech3

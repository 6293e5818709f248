#pragma once

#include "plugin/idtech3/bodies/npc_types.hpp"
#include "plugin/idtech3/bodies/puppeteer.hpp"
#include "plugin/idtech3/bodies/slots/slot_probe.hpp"
#include "plugin/idtech3/bodies/slots/slot_puppet.hpp"

#include <list>

namespace troupe::idtech3 {

/// Shows bodies in players' slots. A puppet without a body is hidden until it leaves or is used
/// again.
///
/// Every client hears of each slot that is taken, changed or freed, and is dropped if it hears too
/// much at once. So at most one slot changes in a frame, and only while all clients keep up.
class SlotPuppeteer : public Puppeteer {
public:
    /// `stale_slots` are those that clients still believe to hold a body.
    /// `time` is that of the game's last frame.
    SlotPuppeteer(Scenery scenery, std::set<int> stale_slots, int time);

    void frame(Tick tick) override;
    void show_emotes() const override;

    [[nodiscard]] bool takes_slots() const override { return true; }
    [[nodiscard]] bool has_model(const std::string& model) const override;
    [[nodiscard]] int most_bodies() const override;
    [[nodiscard]] std::optional<Fault> hindrance() const override;
    [[nodiscard]] std::vector<Loss> losses() const override;
    [[nodiscard]] std::optional<int> room() const override { return room_; }

    /// The next frame frees another slot, whether clients keep up or not.
    void expect_newcomer() override { newcomer_ = true; }
    void on_dropped(int slot) override;
    /// Frees every slot, or the next map would connect them as bots.
    std::set<int> dismiss_all() override;

private:
    using Puppets = std::list<SlotPuppet>;

    [[nodiscard]] const Engine& engine() const { return scenery().game.engine(); }
    /// Unless that is done. It needs a free slot.
    void probe(int time);
    /// With an NPC type's player model, so that a scene suits both kinds of body.
    [[nodiscard]] Look look_of(const Body& body) const;
    [[nodiscard]] std::string player_model(const std::string& model) const;
    void release_unwanted();
    void make_room(int time);
    bool change_one_slot(Tick tick);
    SlotPuppet* take_slot(const Body& body, Tick tick);
    void dismiss(Puppets::iterator puppet);

    NpcTypes types_;
    std::optional<SlotProof> proof_;
    Puppets puppets_;
    std::set<int> stale_slots_;
    std::optional<int> room_;
    int frames_ = 0;
    bool newcomer_ = false;
    bool models_changed_ = false;
};

} // namespace troupe::idtech3

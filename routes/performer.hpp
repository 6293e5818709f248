#pragma once

#include "routes/theatre.hpp"

namespace troupe::routes {

/// A short-lived handle on one running NPC: the single steps from which activities are made.
/// Each keeps the NPC's records and the host's body in step. Without a body, no order is sent.
class Performer {
public:
    Performer(Theatre& theatre, std::uint32_t index)
        : theatre_{theatre}, index_{index}, actor_{theatre.actors[index]},
          progress_{theatre.progress[index]} {}
    Performer(Theatre& theatre, NpcNumber npc) : Performer{theatre, theatre.indices.at(npc)} {}

    [[nodiscard]] Theatre& theatre() const { return theatre_; }
    [[nodiscard]] std::uint32_t index() const { return index_; }
    [[nodiscard]] Actor& actor() const { return actor_; }
    [[nodiscard]] const Npc& npc() const { return theatre_.cast.at(actor_.npc); }
    [[nodiscard]] Vector position() const { return progress_.position; }
    [[nodiscard]] bool has_body() const { return actor_.presence == Presence::onstage; }

    /// It goes about its business, with a body or as data.
    [[nodiscard]] bool is_active() const {
        return has_body() || actor_.presence == Presence::distant;
    }
    /// It has no body, and wants none.
    [[nodiscard]] bool is_away() const {
        return actor_.presence == Presence::offstage || actor_.presence == Presence::absent;
    }

    /// That of an errand on which it stays, or else that of its record.
    [[nodiscard]] Duty duty() const;
    /// Notes the speed and the leader that go with its duty. Call it when that may have changed.
    void take_up_duty() const;

    /// What it is in the middle of, even while that is on hold. Steps taken then change this one.
    [[nodiscard]] Motion& motion() const {
        return actor_.suspension ? actor_.suspension->motion : progress_.motion;
    }
    [[nodiscard]] bool is_walking() const { return std::holds_alternative<Leg>(motion()); }
    /// The rest of its wait, if it waits.
    [[nodiscard]] std::optional<Time> wait_left() const;

    /// Whether it has a body only near players.
    void set_on_demand(bool on_demand) const;
    /// Brings it on: as data, if its body must wait for `Casting`.
    void spawn(const Placement& placement) const;
    void embody(const Placement& placement) const;
    /// Gives up the body, if there is one, and is then `presence`.
    void despawn(Presence presence) const;
    void dress() const;
    /// Dresses it if it has arrived where its errand gives it a model, or has left there.
    void update_model() const;
    void place(const Placement& placement) const;

    void walk_to(Vector goal, Speed speed, std::uint16_t radius = arrival_radius) const;
    void wait_for(Time time) const { motion() = Wait{own_time() + time}; }
    /// Halts on the spot.
    void stop() const;
    /// Ends the leg or the wait. The body still takes its last steps to the goal.
    void settle() const { motion() = Still{}; }
    void face(double yaw) const;

    /// Halts it and stops its clock, or only changes the cause if it is already on hold.
    void suspend(Suspension::Cause cause) const;
    [[nodiscard]] bool is_suspended(Suspension::Cause cause) const {
        return actor_.suspension && actor_.suspension->cause == cause;
    }
    /// Lets its clock run again. A leg must then be ordered anew.
    void unsuspend() const;

    /// Does nothing with an emote that the host lacks, which a scene from elsewhere may name.
    void play(std::string_view emote) const;
    [[nodiscard]] bool is_held_emote(std::string_view emote) const;
    void hold(std::string_view emote) const;
    void end_emote() const;
    /// Takes the pose of its mark or of its errand if it stands there, and otherwise ends it.
    void update_pose() const;
    /// Silent without a display name. False if nobody was in range.
    bool say(std::string_view text, LineKind kind) const;
    /// The same for a line that `listener` has asked for, and hears wherever they are.
    void answer(std::string_view text, PlayerId listener) const;

    /// Drops the actions that have not reached the host yet.
    void interrupt() const { ++actor_.take; }

    void send(const order::Any& what) const {
        if (has_body()) {
            theatre_.outbox.push(order_for(what));
        }
    }

    /// For an event, which the host hears of with or without a body.
    void report(const order::Any& what) const { theatre_.outbox.push(order_for(what)); }

private:
    [[nodiscard]] Order order_for(const order::Any& what) const {
        return {{index_, progress_.generation}, actor_.npc, actor_.take, what};
    }
    [[nodiscard]] bool wears_errands_model() const {
        return actor_.errand && actor_.errand->arrived && !actor_.errand->model.empty();
    }
    /// The model that the body is about to get.
    [[nodiscard]] Text put_on_model() const;
    [[nodiscard]] std::string_view pose() const;
    bool speak(std::string_view text, LineKind kind, std::optional<PlayerId> listener) const;
    [[nodiscard]] Time own_time() const {
        return actor_.suspension ? actor_.suspension->since : theatre_.now;
    }
    [[nodiscard]] Text keep(std::string_view text) const { return theatre_.outbox.keep(text); }

    Theatre& theatre_;
    std::uint32_t index_;
    Actor& actor_;
    Progress& progress_;
};

} // namespace troupe::routes

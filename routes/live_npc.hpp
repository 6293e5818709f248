#pragma once

#include "routes/live_cast.hpp"

namespace troupe::routes {

/// A short-lived handle on one running NPC: the single steps from which activities are made.
/// Each keeps the NPC's records and the host's body in step. Without a body, the host is told
/// nothing. A handle is on what lies beneath the NPC's orders, unless it came from `on_top`, and
/// steps taken beneath an order leave the body alone.
class LiveNpc {
public:
    LiveNpc(LiveCast& cast, std::uint32_t index)
        : cast_{cast}, index_{index}, state_{cast.states[index]}, progress_{cast.progress[index]} {}
    LiveNpc(LiveCast& cast, NpcNumber npc) : LiveNpc{cast, cast.indices.at(npc)} {}

    [[nodiscard]] LiveNpc on_top() const { return on(Level::top); }
    [[nodiscard]] LiveNpc beneath_orders() const { return on(Level::beneath_orders); }

    [[nodiscard]] LiveCast& cast() const { return cast_; }
    [[nodiscard]] std::uint32_t index() const { return index_; }
    [[nodiscard]] NpcState& state() const { return state_; }
    [[nodiscard]] NpcNumber number() const { return state_.npc; }
    [[nodiscard]] const Npc& record() const { return cast_.records.at(state_.npc); }
    [[nodiscard]] Vector position() const { return progress_.position.value(); }
    [[nodiscard]] bool has_body() const { return state_.has_body(); }
    [[nodiscard]] bool is_active() const { return state_.is_active(); }
    [[nodiscard]] bool is_away() const { return state_.is_away(); }

    /// Puts a directive on its stack, or takes one off. A leg that is uncovered must be ordered
    /// anew.
    void direct(Directive directive) const;
    template <class Kind>
    void dismiss() const {
        state_.stack.remove<Kind>(progress_.motion, cast_.now);
    }
    /// Does nothing unless it is possessed. Whatever takes the body from its possessor does this
    /// first.
    void end_possession(bool is_news = true) const;
    /// Ends a possession, a pause, a talk and a greeting.
    void end_holds() const {
        end_possession();
        state_.stack.remove_holds(progress_.motion, cast_.now);
    }
    /// Null unless such a directive is on its stack.
    template <class Kind>
    [[nodiscard]] Kind* under() const {
        return state_.stack.find<Kind>();
    }
    [[nodiscard]] RunningErrand* errand() const { return under<RunningErrand>(); }
    /// Null unless this is a handle on an order.
    [[nodiscard]] Order* order() const { return level_ == Level::top ? under<Order>() : nullptr; }
    [[nodiscard]] bool is_held() const { return state_.stack.is_held(level_); }

    /// That of its order, of an errand on which it stays, or else that of its record.
    [[nodiscard]] const Duty& duty() const;
    /// Notes the speed and the leader that go with its duty. Call it when that may have changed.
    void take_up_duty() const;

    // What it is in the middle of, even while it is held. Steps taken then change these.
    [[nodiscard]] Activity& activity() const { return state_.stack.activity(level_); }
    [[nodiscard]] Motion& motion() const { return state_.stack.motion(progress_.motion, level_); }
    [[nodiscard]] bool is_walking() const { return std::holds_alternative<Leg>(motion()); }
    /// The rest of its wait, if it waits.
    [[nodiscard]] std::optional<Time> wait_left() const;

    /// Whether it has a body only near players.
    void set_on_demand(bool on_demand) const;
    /// Brings it on: as data, if its body must wait for `BodySharing`.
    void spawn(const Placement& placement) const;
    void embody(const Placement& placement) const;
    /// Gives up the body, if there is one, and is then `presence`.
    void despawn(Presence presence) const;
    void dress() const;
    /// Dresses it if it has arrived where its errand gives it a model, or has left there.
    void update_model() const;
    void place(const Placement& placement) const;

    void walk_to(Vector goal, Speed speed, std::uint16_t radius = arrival_radius) const;
    /// Only tells the body, and leaves its motion, its post and its facing as they are.
    void send_walk(Vector goal, Speed speed) const;
    [[nodiscard]] bool answers_latest_walk(const BodyReport& report) const {
        return report.order == progress_.latest_walk;
    }
    [[nodiscard]] Post& post() const {
        return overruling() != nullptr ? overruling()->suspended.post : state_.post;
    }
    /// From now on it belongs there.
    void take_post(Vector position, std::uint16_t radius = arrival_radius) const {
        post() = {.position = stored(position), .radius = radius};
    }
    /// Whether its post is one at which it takes its own pose.
    [[nodiscard]] bool is_posted_at_mark() const;
    void wait_for(Time time) const { motion() = Wait{state_.stack.time(cast_.now, level_) + time}; }
    /// Halts on the spot.
    void stop() const;
    /// Ends the leg or the wait. The body still takes its last steps to the goal.
    void end_motion() const { motion() = Still{}; }
    /// One who attends to a player turns only afterwards.
    void face(double yaw) const;

    /// Does nothing with an emote that the host lacks, which a scene from elsewhere may name.
    void emote(std::string_view name) const;
    [[nodiscard]] bool is_held_emote(std::string_view emote) const;
    void hold_emote(std::string_view emote) const;
    void end_emote() const;
    /// Takes the pose of its mark or of its errand if it stands there, and otherwise ends it.
    void update_pose() const;
    /// Drops the messages that have not reached the host yet.
    void interrupt() const { ++state_.redirections; }

    void send(const message::Any& what) const {
        if (has_body()) {
            cast_.outbox.push(message_for(what));
        }
    }

    /// For an event, which the host hears of with or without a body.
    void report(const message::Any& what) const { cast_.outbox.push(message_for(what)); }

    [[nodiscard]] Message message_for(const message::Any& what) const {
        return {{index_, progress_.generation}, state_.npc, state_.redirections, what};
    }

private:
    [[nodiscard]] LiveNpc on(Level level) const {
        LiveNpc handle = *this;
        handle.level_ = level;
        return handle;
    }
    /// The order that this handle is beneath, or null.
    [[nodiscard]] Order* overruling() const {
        return level_ == Level::top ? nullptr : under<Order>();
    }

    [[nodiscard]] bool wears_errands_model() const {
        return errand() != nullptr && errand()->arrived && !errand()->model.empty();
    }
    /// The model that the body is about to get.
    [[nodiscard]] Text put_on_model() const;
    [[nodiscard]] std::string_view pose() const;
    void note_distant_walk(Speed speed) const;
    [[nodiscard]] Text keep(std::string_view text) const { return cast_.outbox.keep(text); }

    LiveCast& cast_;
    std::uint32_t index_;
    NpcState& state_;
    Progress& progress_;
    Level level_ = Level::beneath_orders;
};

inline LiveNpc on_top(LiveCast& cast, auto index_or_number) {
    return LiveNpc{cast, index_or_number}.on_top();
}

} // namespace troupe::routes

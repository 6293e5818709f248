#pragma once

#include "routes/actor.hpp"
#include "routes/progress.hpp"
#include "routes/theatre.hpp"

namespace troupe::routes {

/// A short-lived handle on one running NPC: the single steps from which activities are made.
/// Each keeps the NPC's records and the host's body in step. Without a body, no order is sent.
class Performer {
public:
    Performer(Theatre& theatre, std::uint32_t index, Actor& actor, Progress& progress)
        : theatre_{theatre}, index_{index}, actor_{actor}, progress_{progress} {}

    [[nodiscard]] Theatre& theatre() const { return theatre_; }
    [[nodiscard]] Actor& actor() const { return actor_; }
    [[nodiscard]] Progress& progress() const { return progress_; }
    [[nodiscard]] const Npc& npc() const { return theatre_.cast.at(actor_.npc); }
    [[nodiscard]] bool has_body() const { return actor_.presence == Presence::onstage; }
    [[nodiscard]] bool is_walking() const { return std::holds_alternative<Leg>(progress_.motion); }

    void spawn(const Placement& placement) const;
    /// Gives up the body, if there is one, and is then `presence`.
    void despawn(Presence presence) const;
    void dress() const;
    void place(const Placement& placement) const;

    void walk_to(Vector goal) const;
    void wait_for(Time time) const;
    /// Halts on the spot.
    void stop() const;
    /// Ends the leg or the wait. The body still takes its last steps to the goal.
    void settle() const { progress_.motion = Still{}; }
    void face(double yaw) const { send(order::Face{yaw}); }

    /// Does nothing with an emote that the host lacks, which a scene from elsewhere may name.
    void play(std::string_view emote) const;
    void hold(std::string_view emote) const;
    void end_emote() const;
    /// Takes the NPC's pose if it stands at its mark, and otherwise ends it.
    void update_pose() const;
    /// Silent without a display name.
    void say(std::string_view text) const;

    /// Drops the actions that have not reached the host yet.
    void interrupt() const { ++actor_.take; }

    void send(const order::Any& what) const {
        if (has_body()) {
            theatre_.outbox.push({{index_, progress_.generation}, actor_.npc, actor_.take, what});
        }
    }

private:
    [[nodiscard]] Text keep(std::string_view text) const { return theatre_.outbox.keep(text); }

    Theatre& theatre_;
    std::uint32_t index_;
    Actor& actor_;
    Progress& progress_;
};

} // namespace troupe::routes

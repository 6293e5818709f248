#include "routes/direction.hpp"

#include "routes/patrol.hpp"

#include <utility>

namespace troupe::routes::direction {
namespace {

/// Starts what the NPC's record says, from where it is.
void begin_activity(const Performer& performer) {
    Activity& activity = performer.actor().activity;
    if (const auto* patrol = std::get_if<Patrol>(&activity)) {
        patrolling::abandon(performer, *patrol);
    }
    if (const auto id = performer.npc().route) {
        activity = Patrol{.id = *id, .route = &performer.theatre().routes.at(*id)};
        patrolling::walk(performer, std::get<Patrol>(activity));
        return;
    }
    if (!std::holds_alternative<Stand>(std::exchange(activity, Stand{}))) {
        performer.stop();
    }
}

void repeat_walk(const Performer& performer) {
    if (const auto* leg = std::get_if<Leg>(&performer.progress().motion)) {
        performer.walk_to(leg->goal);
    }
}

void follow_new_look(const Performer& performer, const Npc& before) {
    const Npc& npc = performer.npc();
    if (npc.name != before.name || npc.model != before.model) {
        performer.dress();
    }
    if (npc.pose != before.pose && performer.actor().posing) {
        performer.end_emote();
    }
}

/// Doubles from a second, so that a mark in lava or a full server costs the host little.
Time return_delay(std::uint32_t short_lives, BodyStatus how) {
    constexpr std::uint32_t deaths_at_once = 4;
    if (how == BodyStatus::lost) {
        return Time{1000 << std::min(short_lives, 2U)};
    }
    return short_lives < deaths_at_once ? Time{}
                                        : Time{1000 << std::min(short_lives - deaths_at_once, 4U)};
}

} // namespace

void restart(const Performer& performer) {
    Actor& actor = performer.actor();
    const Npc& npc = performer.npc();
    performer.interrupt();
    performer.settle();
    actor.activity = Stand{};
    actor.speed = npc.speed;
    actor.last_reached.reset();
    actor.short_lives = 0;
    if (performer.has_body()) {
        performer.end_emote();
        performer.place(npc.mark);
    } else {
        performer.spawn(npc.mark);
    }
    begin_activity(performer);
    performer.update_pose();
}

void follow_edit(const Performer& performer, const Npc& before, Intent intent) {
    Actor& actor = performer.actor();
    const Npc& npc = performer.npc();
    const bool assigned = intent.assigned || npc.route != before.route;
    const bool placed = intent.placed || npc.mark.position != before.mark.position;
    if (assigned) {
        performer.interrupt();
    }
    if (actor.presence == Presence::offstage) {
        if (assigned && npc.route) {
            restart(performer);
        }
        return;
    }

    actor.speed = npc.speed;
    follow_new_look(performer, before);
    if (placed) {
        actor.last_reached.reset();
        performer.place(npc.mark);
    }
    if (assigned) {
        begin_activity(performer);
    } else if (placed || npc.speed != before.speed) {
        repeat_walk(performer);
    }
    if (!placed && (intent.turned || npc.mark.yaw != before.mark.yaw) && !npc.route) {
        performer.face(npc.mark.yaw);
    }
    if (assigned || placed || intent.posed || npc.pose != before.pose) {
        performer.update_pose();
    }
}

void lose_body(const Performer& performer, BodyStatus how) {
    constexpr Time short_life{5000};
    Actor& actor = performer.actor();
    const Time now = performer.theatre().now;
    if (now - actor.spawn_time >= short_life) {
        actor.short_lives = 0;
    }
    actor.return_time = now + return_delay(actor.short_lives++, how);
    performer.despawn(Presence::returning);
}

void come_back(const Performer& performer) {
    Actor& actor = performer.actor();
    performer.spawn(actor.last_reached.value_or(performer.npc().mark));
    auto* patrol = std::get_if<Patrol>(&actor.activity);
    if (patrol == nullptr) {
        performer.update_pose();
    } else if (performer.is_walking() || std::holds_alternative<Patrol::Stalled>(patrol->phase)) {
        patrolling::walk(performer, *patrol);
    } else if (!actor.held_emote.empty()) {
        performer.hold(actor.held_emote);
    }
}

} // namespace troupe::routes::direction

#include "routes/post.hpp"

#include "base/match.hpp"
#include "routes/backoff.hpp"

namespace troupe::routes::posts {
namespace {

using Phase = Post::Phase;

/// A nudge or a skid of this much is not worth a walk.
constexpr double leeway = 24;
/// A body that can get no nearer than this is as good as there.
constexpr double close_by = 64;

void rest(const LiveNpc& npc, Phase phase, Time time) {
    Post& post = npc.state().post;
    if (std::exchange(post.phase, phase) == Phase::returning) {
        npc.send(message::Stop{});
    }
    post.rest = std::chrono::duration_cast<Post::Rest>(time);
}

void look_as_before(const LiveNpc& npc) {
    if (const auto facing = npc.state().facing) {
        npc.face(*facing);
    }
}

void settle(const LiveNpc& npc) {
    Post& post = npc.state().post;
    post.phase = Phase::kept;
    post.failures = 0;
    post.was_left = false;
    look_as_before(npc);
    // An emote that it was given meanwhile stays.
    if (npc.state().held_emote.empty()) {
        npc.update_pose();
    }
}

/// Moves a post in mid-air to the floor beneath, and says whether it did.
bool lower(const LiveNpc& npc) {
    Post& post = npc.state().post;
    const auto floor = floor_far_beneath(npc.cast().world, post.position.value());
    if (floor) {
        post.position = stored(*floor);
    }
    return floor.has_value();
}

bool is_astray(const LiveNpc& npc, const BodyReport& report) {
    const Post& post = npc.state().post;
    const Vector gap = post.position.value() - report.position;
    // It takes the last steps of the leg that it has arrived by.
    const bool under_way = post.phase == Phase::kept && (report.status == BodyStatus::moving ||
                                                         report.status == BodyStatus::blocked);
    if (length(level(gap)) > leeway + (under_way ? post.radius : 0)) {
        return true;
    }
    // Straight above its post, it rides a lift. Beneath it, it has fallen, or is a floor too low.
    if (gap.z <= arrival_height || under_way) {
        return false;
    }
    const Measure drop = npc.cast().world.drop_at(post.position.value());
    const bool stood_firm = drop.answer == Measure::Answer::yes && drop.length <= arrival_height;
    if (!stood_firm && !lower(npc)) {
        npc.state().post.position = stored(report.position);
    }
    return stood_firm;
}

bool has_player_on_it(const LiveNpc& npc) {
    return npc.cast().audience.anyone_near(npc.state().post.position.value(), close_by);
}

/// Whether a player, or an NPC under orders, stands so that it would end up inside them.
bool is_taken(const LiveNpc& npc) {
    LiveCast& cast = npc.cast();
    const Vector post = npc.state().post.position.value();
    return (npc.state().post.was_left && cast.audience.anyone_near(post, elbow_room - 2)) ||
           std::ranges::any_of(cast.under_orders, [&](std::uint32_t index) {
               const NpcState& other = cast.states[index];
               return index != npc.index() && other.has_body() && other.order() != nullptr &&
                      has_arrived(other.post.position.value(), post, elbow_room - 2) &&
                      has_arrived(cast.position_of(other.npc), post, close_by);
           });
}

bool is_about_to_arrive(const LiveNpc& npc) {
    return within(npc.position(), npc.state().post.position.value(), 2 * close_by);
}

void set_off(const LiveNpc& npc) {
    if (is_about_to_arrive(npc) && is_taken(npc)) {
        rest(npc, Phase::yielding, {});
        return;
    }
    Post& post = npc.state().post;
    post.phase = Phase::returning;
    post.watch = {};
    npc.send_walk(post.position.value(), npc.state().speed);
}

void give_up(const LiveNpc& npc, StallReason reason) {
    Post& post = npc.state().post;
    if (lower(npc)) {
        set_off(npc);
        return;
    }
    post.obstacle = reason;
    rest(npc, Phase::cut_off, back_off(post.failures, Time{2000}, Time{30'000}));
    if (has_arrived(npc.position(), post.position.value(),
                    std::max<double>(post.radius, close_by))) {
        post.has_pose = npc.is_posted_at_mark();
        post.position = stored(npc.position());
        settle(npc);
    } else {
        look_as_before(npc);
    }
}

void walk_on(const LiveNpc& npc, const BodyReport& report, Time elapsed) {
    Post& post = npc.state().post;
    const bool answered = npc.answers_latest_walk(report);
    const bool blocked = report.status == BodyStatus::blocked;
    if (has_arrived(report.position, post.position.value())) {
        settle(npc);
    } else if (is_about_to_arrive(npc) && (is_taken(npc) || (blocked && has_player_on_it(npc)))) {
        rest(npc, Phase::yielding, {});
        look_as_before(npc);
    } else if (blocked) {
        return;
    } else if (answered && report.status == BodyStatus::no_path) {
        give_up(npc, StallReason::no_path);
    } else if (answered && report.status == BodyStatus::standing && lower(npc)) {
        set_off(npc);
    } else if (post.watch.gives_up(static_cast<float>(report.path_left), elapsed)) {
        give_up(npc, StallReason::no_progress);
    }
}

} // namespace

bool is_meant_to_stand(const Activity& activity) {
    return match(
        activity, [](Stand) { return true; },
        [](const Patrol& patrol) {
            return !std::holds_alternative<Patrol::Walking>(patrol.phase) &&
                   !std::holds_alternative<Patrol::Stalled>(patrol.phase);
        },
        [](const Travel& travel) { return travel.lingering; }, [](const auto&) { return false; });
}

bool is_kept(const NpcState& state) {
    if (const auto* pause = state.stack.find<Pause>()) {
        return pause->keeps_post;
    }
    return !state.stack.is_held(Level::top) && is_meant_to_stand(state.stack.activity(Level::top));
}

Vector rightful_position(const LiveNpc& npc) {
    const Post& post = npc.state().post;
    return post.phase != Phase::kept && is_kept(npc.state()) ? post.position.value()
                                                             : npc.position();
}

void send_back(const LiveNpc& npc) {
    const Vector post = npc.state().post.position.value();
    if (!is_meant_to_stand(npc.activity())) {
        npc.take_post(npc.position());
    } else if (!npc.has_body()) {
        npc.place(npc.state().moved_to(post));
    } else if (has_arrived(npc.position(), post, leeway)) {
        settle(npc);
    } else {
        npc.is_held() ? rest(npc, Phase::moved, {}) : set_off(npc);
    }
}

void keep(const LiveNpc& npc, const BodyReport& report, Time elapsed) {
    // For a body that was hit to land, and for the host to carry out a `place`.
    constexpr Time moment{500};
    Post& post = npc.state().post;
    if (!is_kept(npc.state())) {
        if (post.phase == Phase::returning) {
            rest(npc, Phase::moved, {});
        }
    } else if (post.phase == Phase::returning) {
        walk_on(npc, report, elapsed);
    } else if (!is_astray(npc, report)) {
        if (post.phase != Phase::kept) {
            settle(npc);
        }
    } else if (post.phase == Phase::kept) {
        rest(npc, Phase::moved, moment);
    } else if (post.rest > elapsed) {
        post.rest -= std::chrono::duration_cast<Post::Rest>(elapsed);
    } else if (post.phase != Phase::yielding || !has_player_on_it(npc)) {
        set_off(npc);
    }
}

} // namespace troupe::routes::posts

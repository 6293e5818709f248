// What NPCs are told to do.
#include "routes/orders.hpp"

#include "base/number.hpp"
#include "routes/control.hpp"
#include "routes/room.hpp"
#include "stage/action/entries.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {
namespace {

namespace orders = routes::orders;
using routes::LiveNpc;
using routes::Order;

Order::Source source_of(const Acting& acting) {
    return {acting.giver, acting.scripts, acting.player, acting.means.serial};
}

Order order_from(const Acting& acting, Order::Kind kind) {
    Order order{kind, source_of(acting)};
    if (acting.where) {
        order.figure = acting.where->person;
        order.focus = acting.where->position;
    }
    return order;
}

bool names_a_person(const Acting& acting) {
    return !std::holds_alternative<std::monostate>(acting.where->person);
}

bool names_a_spectator(const Acting& acting) {
    const auto* player = std::get_if<routes::PlayerId>(&acting.where->person);
    return player != nullptr && acting.cast.audience.find(*player)->spectator;
}

NpcList without(std::span<const NpcNumber> npcs, std::span<const NpcNumber> sorted_others) {
    NpcList rest;
    std::ranges::set_difference(npcs, sorted_others, std::back_inserter(rest));
    return rest;
}

/// In `goto squad sarge`, the sergeant is no part of the squad.
NpcList all_but_the_target(const Acting& acting) {
    const auto* target = std::get_if<NpcNumber>(&acting.where->person);
    return without(acting.npcs, {target, target != nullptr ? 1U : 0U});
}

Objection not_to_itself(const Acting& acting, std::string_view verb) {
    return {
        fmt::format("{} cannot {} itself", describe_npc(acting.scene, acting.npcs.front()), verb)};
}

bool names_one_on_foot(const Acting& acting) {
    return names_a_person(acting) && !names_a_spectator(acting);
}

Verdict check_floor(const Acting& acting) {
    const routes::Measure drop = names_one_on_foot(acting)
                                     ? routes::Measure{}
                                     : acting.cast.world.drop_at(acting.where->position);
    if (drop.answer != routes::Measure::Answer::no && drop.length <= routes::pit_depth) {
        return {};
    }
    return Objection{fmt::format("Nobody can stand at {}: it {}", mark(acting.where->position),
                                 drop.length > 0 ? "has no safe floor under it" : "is in a wall")};
}

Verdict check_goal(const Acting& acting, const NpcList& npcs, std::string_view verb) {
    return npcs.empty() ? not_to_itself(acting, verb) : check_floor(acting);
}

Effect reported(const Acting& acting, std::span<const NpcNumber> npcs, std::string_view verb,
                const std::string& rest = {}, NpcList left_out = {}) {
    std::ranges::sort(left_out);
    const std::string no_room = "There is no room for " + describe_npcs(acting.scene, left_out);
    if (left_out.size() == npcs.size()) {
        return {.refusal = Objection{no_room}};
    }
    const std::string done = what_they_do(acting.scene, without(npcs, left_out), verb, rest);
    return {.report =
                left_out.empty() ? Reply::ok(done) : Reply::warning(sentences(done, no_room))};
}

std::optional<Time> due_time_of(const Acting& acting) {
    const auto time = acting.words.empty() ? std::nullopt : time_in_pace(acting.words.front());
    return time ? std::optional{acting.cast.now - acting.lateness + *time} : std::nullopt;
}

void set_pace(Order& order, const Acting& acting) {
    order.due = due_time_of(acting);
    if (!order.due && !acting.words.empty()) {
        order.speed = pace_in(acting.words.front());
    }
    // That is how a recording says it.
    order.way.straight = order.due && !names_a_person(acting) && acting.where->place.empty();
}

/// Nobody stays there, so it needs neither room nor a floor to stand up on.
template <bool Jumps>
Effect pass(const Acting& acting) {
    for (const NpcNumber npc : acting.npcs) {
        Order order{Order::Kind::go, source_of(acting)};
        set_pace(order, acting);
        order.way = {.straight = order.way.straight || Jumps, .passing = true, .jumping = Jumps};
        const Vector goal = names_one_on_foot(acting)
                                ? orders::short_of(acting.cast.world, acting.where->position,
                                                   acting.cast.position_of(npc))
                                      .position
                                : acting.where->position;
        orders::head_for({acting.cast, npc}, std::move(order), goal);
    }
    return reported(acting, acting.npcs, Jumps ? "jump" : "head",
                    (Jumps ? "to " : "for ") + acting.where->shown);
}

Effect turn(const Acting& acting) {
    const double yaw = *to_number<double>(acting.words.front());
    for (const NpcNumber npc : acting.npcs) {
        orders::take_up({acting.cast, npc}, order_from(acting, Order::Kind::face)).face(yaw);
    }
    return reported(acting, acting.npcs, "turn", "to " + mark(yaw));
}

Effect go_to(const Acting& acting) {
    const Whereabouts& where = *acting.where;
    const NpcList npcs = all_but_the_target(acting);
    if (Verdict objection = check_goal(acting, npcs, "go to")) {
        return {.refusal = std::move(objection)};
    }
    const bool to_person = names_one_on_foot(acting);
    const auto make = [&] {
        Order order = order_from(acting, Order::Kind::go);
        order.place = where.place;
        set_pace(order, acting);
        if (!to_person) {
            order.figure = {};
            order.focus.reset();
            order.yaw = where.yaw;
        }
        return order;
    };
    const double way = yaw_of(where.position - acting.cast.position_of(npcs.front()));
    return reported(
        acting, npcs, "go", "to " + where.shown,
        orders::go({acting.cast, npcs, make}, {where.position, where.yaw.value_or(way)}));
}

Effect surround(const Acting& acting) {
    constexpr double usual_radius = 96;
    const NpcList npcs = all_but_the_target(acting);
    if (Verdict objection = check_goal(acting, npcs, "surround")) {
        return {.refusal = std::move(objection)};
    }
    const double radius = acting.words.empty() ? usual_radius : *to_number<double>(acting.words[0]);
    const auto make = [&] { return order_from(acting, Order::Kind::surround); };
    return reported(acting, npcs, "surround", acting.where->shown,
                    orders::surround({acting.cast, npcs, make}, radius));
}

Effect face(const Acting& acting) {
    const NpcList npcs = all_but_the_target(acting);
    if (npcs.empty()) {
        return {.refusal = not_to_itself(acting, "face")};
    }
    for (const NpcNumber npc : npcs) {
        orders::stand({acting.cast, npc}, order_from(acting, Order::Kind::face));
    }
    return reported(acting, npcs, "face", acting.where->shown);
}

/// The first of `npcs`, which are sorted, whom the target follows by way of any others.
std::optional<NpcNumber> leader_among(const Acting& acting, const NpcList& npcs) {
    const auto* target = std::get_if<NpcNumber>(&acting.where->person);
    auto ahead = target != nullptr ? acting.cast.state_of(*target).leader : std::nullopt;
    // Rules can make a ring.
    for (std::size_t left = acting.scene.cast.size(); ahead && left > 0; --left) {
        if (std::ranges::binary_search(npcs, *ahead)) {
            return ahead;
        }
        ahead =
            acting.scene.cast.contains(*ahead) ? acting.cast.state_of(*ahead).leader : std::nullopt;
    }
    return std::nullopt;
}

Effect follow(const Acting& acting) {
    const std::string& shown = acting.where->shown;
    const NpcList npcs = all_but_the_target(acting);
    if (!names_a_person(acting)) {
        return {.refusal = {{fmt::format("Only an NPC or a player can be followed, not {}", shown),
                             fmt::format("{} sends it to a place, and {} is always a player",
                                         mark("/npc goto"), mark("@name"))}}};
    }
    if (names_a_spectator(acting)) {
        return {.refusal = {{fmt::format("Nobody can follow {}, who is a spectator", shown)}}};
    }
    if (npcs.empty()) {
        return {.refusal = not_to_itself(acting, "follow")};
    }
    if (const auto leader = leader_among(acting, npcs)) {
        return {.refusal = {{fmt::format("{} cannot follow {}, who follows it",
                                         describe_npc(acting.scene, *leader), shown),
                             "One of them must lead"}}};
    }
    for (const NpcNumber npc : npcs) {
        orders::follow({acting.cast, npc}, order_from(acting, Order::Kind::follow));
    }
    return reported(acting, npcs, "follow", shown);
}

Effect stop(const Acting& acting) {
    for (const NpcNumber npc : acting.npcs) {
        orders::stand({acting.cast, npc}, order_from(acting, Order::Kind::stop));
    }
    return reported(acting, acting.npcs, "stop");
}

Effect release(const Acting& acting) {
    NpcList released;
    std::ranges::copy_if(acting.npcs, std::back_inserter(released), [&](NpcNumber npc) {
        return orders::release({acting.cast, npc});
    });
    return {.report = Reply::ok(released.empty()
                                    ? "Nothing to do: " + what_they_do(acting.scene, acting.npcs,
                                                                       "stand", "under no orders")
                                    : "Released " + describe_npcs(acting.scene, released))};
}

// One that its routine keeps away must stay away, and one that is offstage has nothing to come back
// to.
Effect vanish(const Acting& acting) {
    NpcList offstage;
    for (const NpcNumber npc : acting.npcs) {
        if (acting.cast.state_of(npc).presence == routes::Presence::offstage) {
            offstage.push_back(npc);
        } else {
            orders::vanish({acting.cast, npc}, order_from(acting, Order::Kind::vanish));
        }
    }
    const NpcList gone = without(acting.npcs, offstage);
    Effect effect = gone.empty() ? Effect{} : reported(acting, gone, "vanish");
    if (!offstage.empty()) {
        effect.report.add(fmt::format("Offstage already, until a cue or {}: {}", mark("appear"),
                                      describe_npcs(acting.scene, offstage)));
    }
    return effect;
}

Effect appear_at_marks(const Acting& acting) {
    routes::Room room{acting.cast, acting.npcs, routes::Room::When::at_once};
    for (const NpcNumber number : acting.npcs) {
        const LiveNpc npc{acting.cast, number};
        const Placement& mark = npc.record().mark;
        const Placement free{room.take_one(mark), mark.yaw};
        orders::cancel(npc);
        routes::control::enter(npc, free);
        if (npc.is_active() && !npc.is_walking()) {
            npc.take_post(mark.position);
            npc.post().was_left = true;
        }
        // Its routine would have it elsewhere.
        if (npc.is_away() ||
            (npc.errand() != nullptr && npc.errand()->purpose == routes::Errand::Purpose::leave)) {
            orders::appear(npc, free, order_from(acting, Order::Kind::stop));
        }
    }
    return reported(acting, acting.npcs, "appear",
                    acting.npcs.size() == 1 ? "at its mark" : "at their marks");
}

Effect appear(const Acting& acting) {
    if (!acting.where) {
        return appear_at_marks(acting);
    }
    const Whereabouts& where = *acting.where;
    const NpcList npcs = all_but_the_target(acting);
    if (Verdict objection = check_goal(acting, npcs, "appear beside")) {
        return {.refusal = std::move(objection)};
    }
    const bool to_person = names_one_on_foot(acting);
    const Placement centre = to_person ? orders::short_of(acting.cast.world, where.position,
                                                          where.position + heading(*where.yaw))
                                       : Placement{where.position, where.yaw.value_or(0)};
    const auto places =
        routes::Room{acting.cast, npcs, routes::Room::When::at_once}.take(centre, npcs.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const LiveNpc npc{acting.cast, npcs[index]};
        const double yaw = to_person ? yaw_of(where.position - places[index])
                                     : where.yaw.value_or(npc.record().mark.yaw);
        orders::appear(npc, {places[index], yaw}, {Order::Kind::stop, source_of(acting)});
    }
    return reported(acting, npcs, "appear", (to_person ? "before " : "at ") + where.shown,
                    {npcs.begin() + std::ssize(places), npcs.end()});
}

template <Effect (*Run)(const Acting&)>
Effect until_arrival(const Acting& acting) {
    Effect effect = Run(acting);
    effect.ending = ending::Arrival{{acting.npcs.begin(), acting.npcs.end()}, acting.means.serial};
    effect.due = due_time_of(acting);
    return effect;
}

Effect appear_until_there(const Acting& acting) {
    constexpr Time patience{5000};
    Effect effect = appear(acting);
    effect.ending =
        ending::Bodies{{acting.npcs.begin(), acting.npcs.end()}, acting.cast.now + patience};
    return effect;
}

} // namespace

std::vector<ActionKind> order_actions() {
    const ActionKind::Parameter who = who_parameter();
    const ActionKind::Parameter where = where_parameter();
    const ActionKind::Parameter radius{{Takes::whole, "<radius>", {}, 1, 10'000}, true};
    const ActionKind::Parameter pace{{Takes::pace, "walk|run|speed <n>|in <time>"}, true};
    std::vector<ActionKind> all{
        {.name = "goto",
         .typed = {{who, where, pace},
                   "Send an NPC there to stay. It stops short of a person",
                   "goto guard me run"},
         .needs = Needs::presence,
         .run = until_arrival<go_to>},
        {.name = "pass",
         .typed =
             {{who, where, pace},
              "The same for a point on its way, at which the next step takes over with no halt",
              "pass guard at 200 0 0 in 2s"},
         .needs = Needs::presence,
         .run = until_arrival<pass<false>>},
        {.name = "jump",
         .typed = {{who, where, pace},
                   "The same with a jump, straight there",
                   "jump guard at 150 0 0 run"},
         .needs = Needs::presence,
         .run = until_arrival<pass<true>>},
        {.name = "turn",
         .typed = {{who, {{Takes::number, "<deg>", {}, -farthest_coordinate, farthest_coordinate}}},
                   "Make an NPC stand, and face that yaw",
                   "turn guard 90"},
         .needs = Needs::presence,
         .run = turn},
        {.name = "face",
         .typed = {{who, where}, "Make an NPC stand, and keep facing that", "face guard me"},
         .needs = Needs::presence,
         .run = face},
        {.name = "follow",
         .typed = {{who, {{Takes::where, "<npc>|<player>"}}},
                   "Make an NPC keep up with someone",
                   "follow guard me"},
         .needs = Needs::presence,
         .run = follow},
        {.name = "surround",
         .typed = {{who, where, radius},
                   "Make NPCs take even places on a ring, 96 unless given, facing in",
                   "surround all me"},
         .needs = Needs::presence,
         .run = until_arrival<surround>},
        {.name = "stop",
         .typed = {{who}, "Make an NPC stand where it is", "stop guard"},
         .needs = Needs::presence,
         .run = stop},
        {.name = "release",
         .typed = {{who}, "End an NPC's orders, so that it goes on as before", "release all"},
         .run = release},
        {.name = "vanish",
         .typed = {{who}, "Take an NPC off the stage", "vanish guard"},
         .run = vanish},
        {.name = "appear",
         .typed = {{who, where_parameter(true)},
                   "Bring an NPC on at its mark, or put it there to stay",
                   "appear guard me"},
         .run = appear_until_there},
    };
    for (ActionKind& kind : all) {
        kind.is_order = true;
    }
    return all;
}

} // namespace troupe::stage

// Where those under orders go, and which way they look.
#include "routes/orders.hpp"
#include "routes/room.hpp"
#include "routes/travel.hpp"
#include "routes/turning.hpp"

namespace troupe::routes::orders {
namespace {

/// How far short of a person one stops.
constexpr double speaking_distance = 64;

Vector middle_of(const LiveCast& cast, std::span<const NpcNumber> npcs) {
    Vector sum;
    for (const NpcNumber npc : npcs) {
        sum = sum + cast.position_of(npc);
    }
    return sum * (1.0 / static_cast<double>(npcs.size()));
}

/// A place for as many as there is room for. The nearest NPC gets the farthest, so that none has to
/// push past those who came before it.
std::vector<std::pair<NpcNumber, Vector>>
spread(const LiveCast& cast, Room& room, std::vector<NpcNumber> npcs, const Placement& centre) {
    const Vector from = middle_of(cast, npcs);
    std::vector<Vector> places = room.take(centre, npcs.size());
    std::ranges::stable_sort(
        npcs, {}, [&](NpcNumber npc) { return length(cast.position_of(npc) - centre.position); });
    std::ranges::stable_sort(places, {}, [&](Vector place) { return -length(place - from); });

    std::vector<std::pair<NpcNumber, Vector>> shares;
    shares.reserve(places.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        shares.emplace_back(npcs[index], places[index]);
    }
    return shares;
}

void set_off_for(const LiveNpc& npc, Vector goal) {
    npc.under<Order>()->goal = goal;
    npc.cast().followers_due = true;
    travelling::walk(npc, npc.activity().emplace<Travel>());
}

void send_to(const Given& given, NpcNumber npc, Vector goal) {
    set_off_for(take_up({given.cast, npc}, given.make()), goal);
}

/// Returns those who found no room.
std::vector<NpcNumber> send_round(const Given& given, Room& room, std::span<const NpcNumber> npcs,
                                  const Placement& centre) {
    std::set<NpcNumber> left_out{npcs.begin(), npcs.end()};
    for (const auto& [npc, goal] :
         spread(given.cast, room, {left_out.begin(), left_out.end()}, centre)) {
        send_to(given, npc, goal);
        left_out.erase(npc);
    }
    return {left_out.begin(), left_out.end()};
}

std::size_t rings_for(std::size_t npcs, double radius) {
    const double on_the_first = 2 * std::numbers::pi * std::max(radius, elbow_room) / elbow_room;
    return static_cast<std::size_t>(std::ceil(static_cast<double>(npcs) / on_the_first));
}

void turn_to_focus(const LiveNpc& npc, const Order& order) {
    constexpr double least_turn = 3;
    const bool faces_figure = !std::holds_alternative<std::monostate>(order.figure);
    const auto focus = faces_figure ? npc.cast().position_of(order.figure) : order.focus;
    const Vector post = npc.state().post.position.value();
    if (const auto yaw = turn_along(focus.value_or(post) - post, npc.state().facing, least_turn)) {
        npc.face(*yaw);
    }
}

bool has_lost_its_player(const LiveNpc& npc, const Order& order) {
    // One who has left the stage must not be back for the next player.
    if (const auto served = order.source.player;
        served && order.kind != Order::Kind::vanish && !npc.cast().audience.has(*served)) {
        return true;
    }
    const auto* id = std::get_if<PlayerId>(&order.figure);
    if (order.kind != Order::Kind::follow || id == nullptr) {
        return false;
    }
    const Player* player = npc.cast().audience.find(*id);
    return player == nullptr || player->spectator;
}

/// Those on their way whose goal no longer does, by whom they go to.
using Misled = std::map<Figure, std::vector<NpcNumber>>;

void note_if_misled(const LiveNpc& npc, const Order& order, Misled& misled) {
    constexpr double a_few_steps = 96;
    const auto person =
        order.kind == Order::Kind::go ? npc.cast().position_of(order.figure) : std::nullopt;
    if (person && !within(*person, *order.focus, elbow_room)) {
        misled[order.figure].push_back(npc.number());
    } else if (within(npc.position(), order.goal, a_few_steps) &&
               npc.cast().audience.anyone_near(order.goal, elbow_room - 2)) {
        misled[{}].push_back(npc.number());
    }
}

void aim_again(LiveCast& cast, const Misled& misled) {
    std::vector<NpcNumber> all;
    for (const auto& [figure, npcs] : misled) {
        all.insert(all.end(), npcs.begin(), npcs.end());
    }
    Room room{cast, all};
    for (const auto& [figure, npcs] : misled) {
        if (const auto person = cast.position_of(figure)) {
            const Placement centre = short_of(cast.world, *person, middle_of(cast, npcs));
            for (const auto& [number, goal] : spread(cast, room, npcs, centre)) {
                const LiveNpc npc = on_top(cast, number);
                npc.under<Order>()->focus = person;
                set_off_for(npc, goal);
            }
            continue;
        }
        for (const NpcNumber number : npcs) {
            const LiveNpc npc = on_top(cast, number);
            const Vector goal = npc.under<Order>()->goal;
            const Placement wanted = short_of(cast.world, goal, npc.position());
            set_off_for(npc, room.take_one(wanted));
        }
    }
}

} // namespace

Placement short_of(const World& world, Vector person, Vector from) {
    const Vector floor = floor_far_beneath(world, person).value_or(person);
    const double yaw = yaw_of(from - floor);
    return {place_toward(world, floor, heading(yaw) * speaking_distance).value_or(floor), yaw};
}

std::vector<NpcNumber> go(const Given& given, const Placement& centre) {
    const LiveCast& cast = given.cast;
    const bool to_person = !std::holds_alternative<std::monostate>(given.make().figure);
    Room room{cast, given.npcs};

    const Placement middle =
        to_person ? short_of(cast.world, centre.position, middle_of(cast, given.npcs)) : centre;
    return send_round(given, room, given.npcs, middle);
}

std::vector<NpcNumber> surround(const Given& given, double radius) {
    const LiveCast& cast = given.cast;
    const Vector focus = *given.make().focus;
    const Vector centre = floor_far_beneath(cast.world, focus).value_or(focus);
    const auto bearing = [&](NpcNumber npc) { return yaw_of(cast.position_of(npc) - centre); };
    std::vector<NpcNumber> npcs{given.npcs.begin(), given.npcs.end()};
    std::ranges::stable_sort(npcs, {}, bearing);

    // They keep their order round it, and the ring is turned to where most of them are.
    const double apart = 360.0 / static_cast<double>(npcs.size());
    Vector turn;
    for (std::size_t index = 0; index < npcs.size(); ++index) {
        turn = turn + heading(bearing(npcs[index]) - apart * static_cast<double>(index));
    }
    // Too many for one ring take turns at further ones.
    const std::size_t rings = rings_for(npcs.size(), radius);
    constexpr std::size_t places_round_about = 7;
    Room room{cast, npcs};
    std::vector<NpcNumber> crowded;
    for (std::size_t index = 0; index < npcs.size(); ++index) {
        const double yaw = yaw_of(turn) + apart * static_cast<double>(index);
        const double away = radius + elbow_room * static_cast<double>(index % rings);
        const auto wanted = place_toward(cast.world, centre, heading(yaw) * away);
        const auto places = room.take({wanted.value_or(centre), yaw}, 1, places_round_about);
        places.empty() ? crowded.push_back(npcs[index]) : send_to(given, npcs[index], places[0]);
    }
    return crowded.empty() ? crowded : send_round(given, room, crowded, {centre});
}

void head_for(const LiveNpc& any, Order order, Vector goal) {
    set_off_for(take_up(any, std::move(order)), goal);
}

void stand(const LiveNpc& any, Order order) {
    const LiveNpc npc = take_up(any, std::move(order));
    turn_to_focus(npc, *npc.under<Order>());
}

void arrive(const LiveNpc& npc) {
    const Order& order = *npc.under<Order>();
    npc.activity() = Stand{};
    // The pace that kept its time is no pace at which to walk back after a shove.
    npc.take_up_duty();
    if (!order.place.empty()) {
        npc.report(message::Reach{npc.cast().outbox.keep(order.place)});
    }
    order.yaw ? npc.face(*order.yaw) : turn_to_focus(npc, order);
    npc.state().last_reached = npc.state().moved_to(npc.state().post.position.value());
}

void keep_up(LiveCast& cast, bool aim_anew) {
    Misled misled;
    std::erase_if(cast.under_orders, [&](std::uint32_t index) {
        const LiveNpc npc = on_top(cast, index);
        const Order* order = npc.under<Order>();
        if (order == nullptr || (has_lost_its_player(npc, *order) && release(npc))) {
            return true;
        }
        if (npc.is_held() || !npc.is_active()) {
            return false;
        }
        if (std::holds_alternative<Stand>(npc.activity())) {
            if (npc.state().post.phase == Post::Phase::kept) {
                turn_to_focus(npc, *order);
            }
        } else if (aim_anew && std::holds_alternative<Travel>(npc.activity()) &&
                   !order->way.passing) {
            note_if_misled(npc, *order, misled);
        }
        return false;
    });
    if (!misled.empty()) {
        aim_again(cast, misled);
    }
}

} // namespace troupe::routes::orders

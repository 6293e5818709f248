#pragma once

#include "routes/live_npc.hpp"

#include <span>

/// Carrying out an `Order`. One replaces the last, and ends a pause, a talk and a greeting.
namespace troupe::routes::orders {

/// An order to several NPCs, who must all be on the stage. `make` gives each its own copy.
struct Given {
    LiveCast& cast;
    std::span<const NpcNumber> npcs;
    std::function<Order()> make;
};

/// Puts the order on its stack and halts it. Returns the handle on that layer.
LiveNpc take_up(const LiveNpc& any, Order order);

/// Its order takes it from where its own activity has it.
void leave_its_place(const LiveNpc& npc);

/// The place before a person, on the side of those who come from `from`.
Placement short_of(const World& world, Vector person, Vector from);

/// They take free places at `centre`, or short of the order's figure. These two return those who
/// found no room, and keep the orders that they had.
std::vector<NpcNumber> go(const Given& given, const Placement& centre);
/// It makes for just that point, whoever is there.
void head_for(const LiveNpc& any, Order order, Vector goal);
/// They take even places round the order's focus.
std::vector<NpcNumber> surround(const Given& given, double radius);

/// It stands, and faces what the order names, if anything.
void stand(const LiveNpc& any, Order order);
void follow(const LiveNpc& any, Order order);
void vanish(const LiveNpc& any, Order order);
/// It is there at once, whether or not it was on the stage, and stands under that order.
void appear(const LiveNpc& any, const Placement& placement, Order order);

/// Ends its orders, and lets it go on with what it was doing. False if it had none.
bool release(const LiveNpc& any);
/// Ends its orders, for a caller who then starts it anew. One that had vanished stays away.
void cancel(const LiveNpc& any);

/// Those who followed one of them are released, and nobody goes on facing them.
void forget_those_who_left(LiveCast& cast, const std::set<NpcNumber>& gone);

/// It has come to its goal, or as near as it can get.
void arrive(const LiveNpc& npc);
/// Call it each frame: they turn with those whom they face, and are released by a player who has
/// gone. With `aim_anew`, goals follow people who have moved, and give way to those in them.
void keep_up(LiveCast& cast, bool aim_anew);

} // namespace troupe::routes::orders

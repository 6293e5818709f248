#include "routes/greeting.hpp"

#include "routes/control.hpp"

namespace troupe::routes {
namespace {

// Not by `face`, since it is to remember which way it looked before.
void turn_to_guest(const LiveNpc& npc, Greeting& greeting, const Player& guest) {
    greeting.yaw = yaw_of(guest.placement.position - npc.position());
    npc.send(message::Face{greeting.yaw});
}

} // namespace

void Greeter::look_around(const LiveNpc& npc) {
    Greeting* greeting = npc.under<Greeting>();
    greeting != nullptr ? keep_greeting(npc, *greeting) : greet_stranger(npc);
}

void Greeter::greet_stranger(const LiveNpc& npc) {
    const Vector here = npc.position();
    const auto gap = [&](const Player& player) {
        return dot(player.placement.position - here, player.placement.position - here);
    };
    const Player* nearest = nullptr;
    auto still_near = familiar_.begin();
    npc.cast().audience.for_each_near(here, radius_, [&](const Player& player) {
        if (const auto known = std::find(still_near, familiar_.end(), player.id);
            known != familiar_.end()) {
            std::iter_swap(known, still_near++);
        } else if (nearest == nullptr || gap(player) < gap(*nearest)) {
            nearest = &player;
        }
    });
    familiar_.erase(still_near, familiar_.end());
    if (nearest != nullptr && npc.has_body() && !npc.is_held()) {
        npc.direct(Greeting{nearest->id, npc.cast().now});
        turn_to_guest(npc, *npc.under<Greeting>(), *nearest);
    }
}

void Greeter::keep_greeting(const LiveNpc& npc, Greeting& greeting) {
    constexpr double least_turn = 10;
    LiveCast& cast = npc.cast();
    const bool tired = cast.now - greeting.since >= patience;
    const Player* guest = nullptr;
    cast.audience.for_each_near(npc.position(), radius_, [&](const Player& player) {
        guest = player.id == greeting.guest ? &player : guest;
        // All of a crowd, or it would stand ten seconds for each.
        if (tired && std::ranges::count(familiar_, player.id) == 0) {
            familiar_.push_back(player.id);
        }
    });
    if (guest == nullptr || tired || !npc.has_body()) {
        control::carry_on(npc);
    } else if (std::abs(turn_between(greeting.yaw, yaw_of(guest->placement.position -
                                                          npc.position()))) >= least_turn) {
        turn_to_guest(npc, greeting, *guest);
    }
}

} // namespace troupe::routes

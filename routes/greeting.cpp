#include "routes/greeting.hpp"

#include "routes/control.hpp"
#include "routes/sight.hpp"

namespace troupe::routes {

void Greeter::look_around(const LiveNpc& npc) {
    if (auto* greeting = npc.under<Greeting>()) {
        keep_greeting(npc, *greeting);
    } else if (const Talk* talk = npc.under<Talk>()) {
        // Or the end of a talk would be the start of a greeting.
        for (const Talk::Partner& partner : talk->partners) {
            get_to_know(partner.player);
        }
    } else {
        greet_stranger(npc);
    }
}

void Greeter::get_to_know(PlayerId player) {
    if (std::ranges::count(familiar_, player) == 0) {
        familiar_.push_back(player);
    }
}

void Greeter::greet_stranger(const LiveNpc& npc) {
    LiveCast& cast = npc.cast();
    const Vector here = npc.position();
    const auto gap = [&](const Player& player) {
        return dot(player.placement.position - here, player.placement.position - here);
    };
    const bool looks = next_look_ <= cast.now && npc.has_body() && !npc.is_held();
    const Player* nearest = nullptr;
    auto still_near = familiar_.begin();
    cast.audience.for_each_near(here, radius_, [&](const Player& player) {
        if (const auto known = std::find(still_near, familiar_.end(), player.id);
            known != familiar_.end()) {
            std::iter_swap(known, still_near++);
        } else if (looks && (nearest == nullptr || gap(player) < gap(*nearest)) &&
                   looks_for(npc, player, next_look_)) {
            nearest = &player;
        }
    });
    familiar_.erase(still_near, familiar_.end());
    if (nearest != nullptr) {
        npc.direct(Greeting{nearest->id, cast.now});
        turn_to(npc, *nearest, npc.under<Greeting>()->yaw);
        next_look_ = cast.now + between_glances;
    }
}

void Greeter::keep_greeting(const LiveNpc& npc, Greeting& greeting) {
    LiveCast& cast = npc.cast();
    const bool tired = cast.now - greeting.since >= patience;
    const Player* greeted = nullptr;
    cast.audience.for_each_near(npc.position(), radius_, [&](const Player& player) {
        greeted = player.id == greeting.player ? &player : greeted;
        // All of a crowd, or it would stand ten seconds for each.
        if (tired && looks_for(npc, player, next_look_)) {
            get_to_know(player.id);
        }
    });
    if (greeted == nullptr || tired || !npc.has_body()) {
        next_look_ = {};
        control::carry_on(npc);
        return;
    }
    if (next_look_ <= cast.now) {
        next_look_ = cast.now + between_glances;
        if (!looks_for(npc, *greeted, next_look_)) {
            control::carry_on(npc);
            return;
        }
    }
    turn_to(npc, *greeted, greeting.yaw);
}

} // namespace troupe::routes

#include "routes/greeting.hpp"

#include "routes/direction.hpp"

namespace troupe::routes {
namespace {

constexpr auto greeting = Suspension::Cause::greeting;

} // namespace

void Greeter::look_around(Theatre& theatre, std::uint32_t index) {
    // The usual case reads nothing of the NPC but its position.
    if (!guest_ && !theatre.audience.anyone_near(theatre.progress[index].position, radius_)) {
        familiar_.clear();
        return;
    }
    const Performer performer{theatre, index};
    if (guest_ && performer.is_suspended(greeting)) {
        keep_greeting(performer);
    } else {
        guest_.reset();
        greet_stranger(performer);
    }
}

void Greeter::greet_stranger(const Performer& performer) {
    const Vector here = performer.position();
    const auto gap = [&](const Player& player) {
        return dot(player.placement.position - here, player.placement.position - here);
    };
    const Player* nearest = nullptr;
    auto still_near = familiar_.begin();
    performer.theatre().audience.for_each_near(here, radius_, [&](const Player& player) {
        if (const auto known = std::find(still_near, familiar_.end(), player.id);
            known != familiar_.end()) {
            std::iter_swap(known, still_near++);
        } else if (nearest == nullptr || gap(player) < gap(*nearest)) {
            nearest = &player;
        }
    });
    familiar_.erase(still_near, familiar_.end());
    if (nearest != nullptr && performer.has_body() && !performer.actor().suspension) {
        guest_ = nearest->id;
        performer.suspend(greeting);
        turn_to(performer, *nearest);
    }
}

void Greeter::keep_greeting(const Performer& performer) {
    constexpr double least_turn = 10;
    Theatre& theatre = performer.theatre();
    const bool tired = theatre.now - performer.actor().suspension->since >= patience;
    const Player* guest = nullptr;
    theatre.audience.for_each_near(performer.position(), radius_, [&](const Player& player) {
        guest = player.id == guest_ ? &player : guest;
        // All of a crowd, or it would stand ten seconds for each.
        if (tired && std::ranges::count(familiar_, player.id) == 0) {
            familiar_.push_back(player.id);
        }
    });
    if (guest == nullptr || tired || !performer.has_body()) {
        guest_.reset();
        direction::carry_on(performer);
    } else if (std::abs(std::remainder(
                   yaw_of(guest->placement.position - performer.position()) - yaw_, 360)) >=
               least_turn) {
        turn_to(performer, *guest);
    }
}

void Greeter::turn_to(const Performer& performer, const Player& player) {
    yaw_ = yaw_of(player.placement.position - performer.position());
    // Not `face`, since it is to remember which way it looked before.
    performer.send(order::Face{yaw_});
}

} // namespace troupe::routes

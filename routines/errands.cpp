#include "routines/errands.hpp"

namespace troupe::routines {
namespace {

using routes::Errand;
using routes::NpcNumber;
using Purpose = Errand::Purpose;

Purpose purpose_of(const Choice& choice) {
    if (choice.is_absent()) {
        return Purpose::leave;
    }
    return choice.passes_by() ? Purpose::go_back : Purpose::stay;
}

/// Null if the NPC leaves, only passes by, or is sent to no place.
const Place* place_to_stay_in(const Choice& choice, const Town& town) {
    return purpose_of(choice) == Purpose::stay ? find_in(town.places, choice.place()) : nullptr;
}

/// What the quest move gives and what the rule gives, in that order. A rule about another place
/// gives nothing.
std::array<const Destination*, 2> wishes_of(const Choice& choice) {
    static const Destination none;
    const bool rule_counts =
        choice.rule != nullptr && choice.rule->destination.place == choice.place();
    return {choice.move != nullptr ? &choice.move->destination : &none,
            rule_counts ? &choice.rule->destination : &none};
}

} // namespace

bool take_own_spot(NpcNumber npc, const Choice& choice, const Town& town, Seating& seating) {
    const Place* place = place_to_stay_in(choice, town);
    if (place == nullptr) {
        seating.unseat(npc);
        return true;
    }
    if (const Spot* pose = place->pose_of(npc)) {
        seating.seat(npc, choice.place(), *pose);
        return true;
    }
    for (const Destination* wish : wishes_of(choice)) {
        const Spot* spot = place->spot_named(wish->spot);
        if (spot != nullptr && seating.is_free_for(npc, choice.place(), *spot)) {
            seating.seat(npc, choice.place(), *spot);
            return true;
        }
        if (wish->look.position) {
            seating.unseat(npc);
            return true;
        }
    }
    return false;
}

void take_free_spot(NpcNumber npc, const Choice& choice, const Town& town,
                    const routes::World& world, Seating& seating) {
    const Place& place = *place_to_stay_in(choice, town);
    const auto is_free = [&](const Spot& spot) {
        return seating.is_free_for(npc, choice.place(), spot);
    };
    if (const Spot* held = place.spot_named(seating.spot_of(npc, choice.place()));
        held != nullptr && is_free(*held)) {
        return;
    }
    const auto free = std::ranges::find_if(place.spots, is_free);
    const Rule* rule = choice.rule_in_force();
    const routes::Duty duty = rule != nullptr ? rule->duty : routes::Duty{};
    if (free != place.spots.end()) {
        seating.seat(npc, choice.place(), *free);
    } else if (duty.route || duty.leader) {
        seating.unseat(npc);
    } else {
        seating.stand(npc, std::string{choice.place()}, town, world, duty.is_idle());
    }
}

std::string claim_of(const Choice& choice) {
    std::string claim{purpose_of(choice) == Purpose::stay ? choice.place() : ""};
    claim.append(" ").append(choice.rule != nullptr ? choice.rule->id : "");
    if (choice.rule != nullptr && !choice.rule->duty.is_idle()) {
        claim.append(choice.rule->duty.wander_radius > 0 ? "~" : ">");
    }
    for (const Destination* wish : wishes_of(choice)) {
        claim.append(wish->look.position ? "@" : ",").append(wish->spot);
    }
    return claim;
}

Errand errand_for(NpcNumber npc, const Choice& choice, const Town& town, const Seating& seating) {
    Errand errand{.purpose = purpose_of(choice), .place = std::string{choice.place()}};
    const Place* place = find_in(town.places, errand.place);
    const Spot* spot =
        place != nullptr ? place->spot_named(seating.spot_of(npc, errand.place)) : nullptr;
    Look look = spot != nullptr && spot->owner ? spot->look : Look{};
    for (const Destination* wish : wishes_of(choice)) {
        look.fill_from(wish->look);
        if (spot != nullptr && wish->spot == spot->key) {
            look.fill_from(spot->look);
        }
    }
    // A spot that it got by chance does not move the middle of its wandering.
    const Look meant = look;
    const Look centre = place != nullptr ? Look{place->centre.position, place->centre.yaw} : Look{};
    look.fill_from(spot != nullptr ? spot->look : Look{seating.standing_room_of(npc)});
    look.fill_from(centre);

    if (look.position && errand.purpose != Purpose::leave) {
        errand.stand = {*look.position, look.yaw.value_or(0)};
    }
    errand.model = std::move(look.model);
    errand.emote = std::move(look.emote);
    if (const Rule* rule = choice.rule_in_force()) {
        errand.radius = rule->radius;
        errand.speed = rule->speed;
        errand.duty = rule->duty;
        errand.centre = meant.position.value_or(centre.position.value_or(Vector{}));
    }
    return errand;
}

} // namespace troupe::routines

#include "routines/seating.hpp"

namespace troupe::routines {
namespace {

using routes::Errand;
using routes::NpcNumber;
using Purpose = Errand::Purpose;

Purpose purpose_of(const Choice& choice) {
    if (choice.is_absent()) {
        return Purpose::leave;
    }
    return choice.passes_by() ? Purpose::go_home : Purpose::stay;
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

bool Seating::is_free_for(NpcNumber npc, std::string_view place, const Spot& spot) const {
    const auto holder = holders_.find(Seat{place, spot.key});
    return spot.owner ? spot.owner == npc : holder == holders_.end() || holder->second == npc;
}

void Seating::seat(NpcNumber npc, std::string_view place, const Spot& spot) {
    const Seat wanted{place, spot.key};
    unseat(npc);
    // Whoever sat on it before it became this NPC's pose.
    if (const auto holder = holders_.find(wanted); holder != holders_.end()) {
        unseat(holder->second);
    }
    holders_.emplace(wanted, npc);
    seats_.emplace(npc, wanted);
}

void Seating::stand(NpcNumber npc, const std::string& place, const Town& town,
                    const routes::World& world, bool waits) {
    if (const auto stood = standing_.find(npc);
        stood == standing_.end() || stood->second != place) {
        unseat(npc);
        standing_.emplace(npc, place);
    }
    Crowd& crowd = crowds_[place];
    crowd.room.admit(npc, town.places.at(place), world);
    waits ? void(crowd.waiting.insert(npc)) : void(crowd.waiting.erase(npc));
}

void Seating::unseat(NpcNumber npc) {
    if (const auto seat = seats_.extract(npc)) {
        holders_.erase(seat.mapped());
        if (crowds_.contains(seat.mapped().first)) {
            stirred_.insert(seat.mapped().first);
        }
    }
    const auto stood = standing_.extract(npc);
    const auto crowd = stood ? crowds_.find(stood.mapped()) : crowds_.end();
    if (crowd != crowds_.end()) {
        crowd->second.room.dismiss(npc);
        crowd->second.waiting.erase(npc);
        // It may have been called to a spot, which is then another's.
        stirred_.insert(crowd->first);
        if (crowd->second.room.is_empty()) {
            crowds_.erase(crowd);
        }
    }
}

void Seating::unseat_unless_in(NpcNumber npc, std::string_view place) {
    const auto stood = standing_.find(npc);
    if (stood != standing_.end() ? stood->second != place : spot_of(npc, place).empty()) {
        unseat(npc);
    }
}

void Seating::clear_standing_room(const std::string& place) {
    crowds_.erase(place);
}

std::vector<NpcNumber> Seating::call_to_free_spots(const Town& town) {
    std::vector<NpcNumber> called;
    for (const std::string& place : stirred_) {
        const auto crowd = crowds_.find(place);
        if (crowd == crowds_.end()) {
            continue;
        }
        auto next = crowd->second.waiting.begin();
        for (const Spot& spot : record_in(town.places, place).spots) {
            if (next != crowd->second.waiting.end() && is_free_for(*next, place, spot)) {
                called.push_back(*next++);
            }
        }
    }
    stirred_.clear();
    return called;
}

std::optional<Vector> Seating::standing_room_of(NpcNumber npc) const {
    const auto stood = standing_.find(npc);
    const auto crowd = stood != standing_.end() ? crowds_.find(stood->second) : crowds_.end();
    return crowd != crowds_.end() ? crowd->second.room.position_of(npc) : std::nullopt;
}

std::string_view Seating::spot_of(NpcNumber npc, std::string_view place) const {
    const auto found = seats_.find(npc);
    return found != seats_.end() && found->second.first == place ? found->second.second
                                                                 : std::string_view{};
}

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

#include "routines/seating.hpp"

namespace troupe::routines {

using routes::NpcNumber;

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
    if (waits) {
        crowd.waiting.insert(npc);
    } else {
        crowd.waiting.erase(npc);
    }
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

} // namespace troupe::routines

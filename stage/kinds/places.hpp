#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct Places : RecordKind<std::string, routines::Place> {
    static constexpr std::string_view noun = "place";
    static constexpr Section section = Section::town;
    static constexpr int checked_in_round = 2;

    static auto& table(auto& scene) { return scene.town.places; }
    static int version_for(const Record& place) { return place.radius == Record{}.radius ? 1 : 2; }
    static void notify(auto& scheduler, const Key& key) { scheduler.note_place(key); }

    static void references(auto& place, const auto& visit) {
        for (auto& spot : place.spots) {
            if (spot.owner) {
                visit(*spot.owner);
            }
        }
    }

    static void placements(Record& place, const auto& visit) {
        visit(place.centre.position);
        visit(place.centre.yaw);
        for (routines::Spot& spot : place.spots) {
            visit(spot.look.position);
            visit(spot.look.yaw);
        }
    }

    static std::string lacking(const Key& /*key*/, Reference missing) {
        return for_nobody("a spot", std::get<NpcNumber>(missing));
    }

    static std::string part_with(const Key& /*key*/, Record& place, const Parting& parting) {
        const auto is_deserted = [&](const routines::Spot& spot) {
            return spot.owner && parting.is_gone(*spot.owner);
        };
        if (!parting.for_good) {
            std::erase_if(place.spots, is_deserted);
        }
        for (routines::Spot& spot : place.spots) {
            spot.owner = is_deserted(spot) ? std::nullopt : spot.owner;
        }
        return {};
    }

    // Those who stay on the stage may have the other spots as their poses, or name them.
    static void inherit(Record& place, const Record& standing) {
        for (const routines::Spot& spot : standing.spots) {
            if (place.spots.size() < routines::most_spots &&
                place.spot_named(spot.key) == nullptr &&
                (!spot.owner || place.pose_of(*spot.owner) == nullptr)) {
                place.spots.push_back(spot);
            }
        }
    }
};

} // namespace troupe::stage::kinds

#include "stage/action/lookout.hpp"

#include "routes/sight.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {

namespace {

using EventKind = routines::Event::Kind;

/// One who has come must go this much further out to have left.
constexpr double edge = 32;
/// A zone with a player this near to its edge is hot.
constexpr double warning_distance = 512;

} // namespace

std::optional<Lookout::Zone> Lookout::zone_of(routines::TriggerId id,
                                              const routines::Trigger& trigger) const {
    const routines::Event& event = trigger.event;
    const routines::Place* place =
        event.names_a_place() ? routines::find_in(scene_.town.places, event.word) : nullptr;
    if (!trigger.enabled || (place == nullptr && event.kind != EventKind::near)) {
        return std::nullopt;
    }
    return place != nullptr
               ? Zone{id, event, place->centre.position, static_cast<double>(place->radius)}
               : Zone{id,
                      event,
                      {},
                      static_cast<double>(event.amount),
                      npcs_among(scene_.cast, event.who)};
}

void Lookout::survey() {
    auto former = std::exchange(zones_, {});
    clear();
    for (const auto& [id, trigger] : scene_.town.triggers) {
        if (auto made = zone_of(id, trigger)) {
            Zone& zone = zones_.emplace_hint(zones_.end(), id, std::move(*made))->second;
            const auto known = former.find(id);
            if (known != former.end() && known->second.event == zone.event &&
                known->second.centre == zone.centre && known->second.radius == zone.radius) {
                zone.inside = std::move(known->second.inside);
            } else {
                look_at(zone, false);
            }
            zone.is_hot = false;
            in_turn_.push_back(&zone);
            looks_for_all_ += std::max<std::size_t>(zone.npcs.size(), 1);
        }
    }
    note_step(warning_distance);
}

void Lookout::clear() {
    zones_.clear();
    hot_.clear();
    in_turn_.clear();
    turn_ = 0;
    looks_for_all_ = 0;
}

void Lookout::look() {
    constexpr std::size_t looks_a_frame = 32;
    std::erase_if(hot_, [this](Zone* zone) {
        look_at(*zone, true);
        return !zone->is_hot;
    });
    // Each has its turn before a player can have come from cold to its edge.
    const double share = std::fmin(std::exchange(longest_step_, 0) / warning_distance, 1);
    std::size_t looks =
        std::max(looks_a_frame,
                 static_cast<std::size_t>(std::ceil(share * static_cast<double>(looks_for_all_))));
    for (std::size_t left = in_turn_.size(); left > 0 && looks > 0; --left) {
        if (Zone& zone = *in_turn_[std::exchange(turn_, (turn_ + 1) % in_turn_.size())];
            !zone.is_hot) {
            look_at(zone, true);
            looks -= std::min(looks, std::max<std::size_t>(zone.npcs.size(), 1));
            if (zone.is_hot) {
                hot_.push_back(&zone);
            }
        }
    }
}

void Lookout::look_at(Zone& zone, bool reports) {
    zone.is_hot = false;
    found_.clear();
    if (zone.event.names_a_place()) {
        look_at_place(zone);
    }
    const bool may_look = zone.next_look <= cast_.now;
    for (const NpcNumber npc : zone.npcs) {
        look_round(zone, npc, may_look);
    }
    std::ranges::sort(found_);
    const bool leaving = zone.event.kind == EventKind::leave;
    for (const Visitor& visitor : leaving ? zone.inside : found_) {
        if (reports && !std::ranges::binary_search(leaving ? found_ : zone.inside, visitor)) {
            const routes::Player* player = cast_.audience.find(visitor.second);
            if (player != nullptr && cast_.audience.is_noticed(*player)) {
                report_(zone.trigger, visitor.second, visitor.first);
            }
        }
    }
    zone.inside = found_;
}

void Lookout::look_at_place(Zone& zone) {
    // A jump stays below the second, and the next floor is above the first.
    constexpr double height_to_enter = 72;
    constexpr double height_to_stay = 120;
    cast_.audience.for_each_near(
        zone.centre, zone.radius + warning_distance, [&](const routes::Player& player) {
            zone.is_hot = true;
            const Visitor visitor{{}, player.id};
            const bool was_inside = std::ranges::binary_search(zone.inside, visitor);
            const Vector gap = player.placement.position - zone.centre;
            if (within(level(gap), {}, zone.radius + (was_inside ? edge : 0)) &&
                std::abs(gap.z) <= (was_inside ? height_to_stay : height_to_enter)) {
                found_.push_back(visitor);
            }
        });
}

void Lookout::look_round(Zone& zone, NpcNumber npc, bool may_look) {
    const routes::LiveNpc live{cast_, npc};
    if (!live.is_active()) {
        return;
    }
    cast_.audience.for_each_near(
        live.position(), zone.radius + warning_distance, [&](const routes::Player& player) {
            zone.is_hot = true;
            const Visitor visitor{npc, player.id};
            const bool was_inside = std::ranges::binary_search(zone.inside, visitor);
            if (within(player.placement.position, live.position(),
                       zone.radius + (was_inside ? edge : 0)) &&
                (was_inside || (may_look && live.has_body() &&
                                routes::looks_for(live, player, zone.next_look)))) {
                found_.push_back(visitor);
            }
        });
}

} // namespace troupe::stage

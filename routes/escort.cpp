#include "routes/escort.hpp"

#include "routes/activity.hpp"
#include "routes/turning.hpp"

namespace troupe::routes {
namespace {

/// A follower this near to its place does not set off.
constexpr double slack = 24;
/// Seconds from one look at the leader to the next.
constexpr double between_orders = 0.25;

Follow& follow_of(const LiveNpc& npc) {
    return std::get<Follow>(npc.activity());
}

bool can_follow(const LiveNpc& npc) {
    return npc.is_active() && !npc.is_held() && !npc.wait_left();
}

/// The leader's pace, and more the further it has fallen behind, up to a run or its own exact
/// speed. Any faster, and it would reach each place before it is given the next, and go in fits and
/// starts.
Speed speed_to(const LiveNpc& npc, Vector place, double leading, bool leader_walks) {
    constexpr double catching_up = 0.5;
    const World& world = npc.cast().world;
    const Speed own = npc.state().speed;
    const double pace = leader_walks ? leading : std::max(leading, world.units_per_second(own));
    const Vector gap = place - npc.position();
    const double behind = std::max(0.0, length(gap) - slack - pace * between_orders);
    const double fastest = world.units_per_second(own.gait == Gait::exact ? own : Speed{Gait::run});
    return {Gait::exact, std::min(pace + behind / catching_up, std::max(pace, fastest))};
}

void turn_at_rest(const LiveNpc& npc, double yaw, double least_turn) {
    if (!npc.is_walking() && is_worth_a_turn(npc.state().facing, yaw, least_turn)) {
        npc.face(yaw);
    }
}

} // namespace

void Escorts::keep_up() {
    gather();
    for (auto first = members_.begin(); first != members_.end();) {
        const auto last = std::find_if(first, members_.end(), [&](const Member& each) {
            return each.leader != first->leader;
        });
        const std::span members{std::exchange(first, last), last};
        const Lead lead = look_at(members);
        choose_sides(lead, members);
        take_stations(lead, members);
        fall_into_file(lead, members);
        if (!lead.walking) {
            find_room_to_rest(lead.formation, members);
        }
        for (const Member& member : members) {
            send_on(lead, member);
        }
    }
    room_.reset();
    std::erase_if(trails_, [&](const auto& entry) { return entry.second.last_look() < cast_.now; });
}

void Escorts::gather() {
    members_.clear();
    for (const auto& [named_leader, follower] : cast_.followers) {
        const LiveNpc npc = on_top(cast_, follower);
        if (const auto* follow = std::get_if<Follow>(&npc.activity())) {
            members_.push_back({follow->leader, follower, npc.index()});
        }
    }
    for (const std::uint32_t index : cast_.under_orders) {
        const auto* order = cast_.states[index].stack.find<Order>();
        if (order != nullptr && order->kind == Order::Kind::follow && !order->duty.leader) {
            members_.push_back({order->figure, cast_.states[index].npc, index});
        }
    }
    // After a hand-over, those with one leader may name different ones.
    std::ranges::sort(members_, {}, [](const Member& each) {
        return std::pair{each.leader, each.number};
    });
}

Escorts::Lead Escorts::look_at(std::span<const Member> members) {
    constexpr double shuffling = 20;
    const LiveNpc first = npc_of(members.front());
    Lead lead{.figure = members.front().leader};
    std::optional<LiveNpc> leader;
    if (const auto* number = std::get_if<NpcNumber>(&lead.figure)) {
        leader.emplace(on_top(cast_, *number));
        lead.placement = {leader->position(),
                          leader->state().facing.value_or(normal_yaw(leader->record().mark.yaw))};
    } else {
        lead.placement = cast_.audience.find(std::get<PlayerId>(lead.figure))->placement;
    }
    Trail& trail = trails_.try_emplace(lead.figure, lead.placement, cast_.now).first->second;
    const double reach =
        first.duty().follow_distance + file_spacing * static_cast<double>(members.size());
    // One who was shoved off its post has not gone anywhere.
    const bool shoved = leader && leader->state().post.phase != Post::Phase::kept;
    trail.extend({shoved ? leader->state().post.position.value() : lead.placement.position,
                  lead.placement.yaw},
                 cast_.now, 2 * reach);
    lead.trail = &trail;
    lead.lane_yaw = trail.yaw();
    if (!leader || leader->under<Possession>() != nullptr) {
        lead.formation = leader.value_or(first).record().formation;
        lead.walking = trail.pace() > shuffling;
        lead.pace = lead.walking ? trail.pace() : 0;
        return lead;
    }
    lead.formation = leader->record().formation;
    lead.present = leader->is_active();
    lead.walking = leader->is_walking() && !leader->is_held();
    lead.pace = cast_.world.units_per_second(activity::speed_of(*leader));
    const Vector goal = leader->state().post.position.value();
    const Vector way = level(goal - leader->position());
    lead.way_left = length(way);
    if (lead.walking && dot(way, heading(trail.yaw())) < 0 &&
        cast_.world.free_fraction(leader->position(), goal) == 1) {
        lead.lane_yaw = yaw_of(way);
    }
    lead.placement.yaw = leader->state().facing.value_or(trail.yaw());
    return lead;
}

// After a turn about, each keeps to its side of the leader, and nobody crosses its path.
void Escorts::choose_sides(const Lead& lead, std::span<Member> members) const {
    const bool in_rank = lead.formation != Formation::fan && !lead.walking &&
                         std::holds_alternative<NpcNumber>(lead.figure);
    const double yaw = in_rank ? lead.placement.yaw : lead.trail->yaw();
    double agreement = 0;
    for (std::size_t rank = 0; rank < members.size(); ++rank) {
        const LiveNpc npc = npc_of(members[rank]);
        members[rank].station = station_in(lead.formation, rank, npc.duty().follow_distance);
        agreement += std::copysign(1.0, members[rank].station.left) *
                     Station::at(npc.position() - lead.placement.position, yaw).left;
    }
    if (lead.formation != Formation::fan && std::abs(agreement) > elbow_room) {
        lead.trail->mirrored = agreement < 0;
    }
    // A rank aims at where its leader will be, or it would march a step behind.
    const double advance = lead.formation != Formation::fan && lead.walking
                               ? std::min(lead.pace * between_orders + slack, lead.way_left)
                               : 0;
    for (Member& member : members) {
        const double side = lead.formation != Formation::fan && lead.trail->mirrored ? -1 : 1;
        member.place =
            lead.placement.position +
            Station{member.station.ahead + advance, member.station.left * side}.offset(yaw);
    }
}

void Escorts::take_stations(const Lead& lead, std::span<Member> members) const {
    const Vector from = lead.placement.position;
    for (Member& member : members) {
        const LiveNpc npc = npc_of(member);
        const Vector wanted = *std::exchange(member.place, std::nullopt);
        if (!can_follow(npc) || !npc.has_body() || follow_of(npc).stalls > 0) {
            continue;
        }
        // A column goes round corners as its leader did.
        const bool on_trail = lead.formation == Formation::column && lead.walking;
        if (on_trail) {
            member.place = lead.trail->behind(std::max(-member.station.ahead - slack, slack));
        }
        member.place = member.place ? member.place : place_toward(cast_.world, from, wanted - from);
        member.is_squeezed =
            !member.place || (!on_trail && length(level(*member.place - wanted)) > 1);
    }
}

// Those whom a wall keeps from their stations take the leader's own way, one behind the other.
void Escorts::fall_into_file(const Lead& lead, std::span<Member> members) const {
    double back = std::max<double>(npc_of(members.front()).duty().follow_distance, elbow_room);
    for (Member& member : members) {
        while (member.is_squeezed) {
            const auto place = lead.trail->behind(back);
            if (!place) {
                return;
            }
            back += file_spacing;
            if (std::ranges::none_of(members, [&](const Member& other) {
                    return !other.is_squeezed && other.place &&
                           has_arrived(*other.place, *place, elbow_room - 1) && !other.is_in_file;
                })) {
                member.place = place;
                member.is_squeezed = false;
                member.is_in_file = true;
            }
        }
    }
}

// A station that a wall has cut short may be on another's, and any may be on a bystander.
void Escorts::find_room_to_rest(Formation formation, std::span<Member> members) {
    const auto needs_room = [&](const Member& member) {
        const LiveNpc npc = npc_of(member);
        const auto& rest = follow_of(npc).rest;
        return member.place &&
               (npc.order() != nullptr || member.is_squeezed || formation != Formation::fan) &&
               (!rest || !within(rest->wanted.value(), *member.place, 1));
    };
    for (const Member& member : members) {
        if (needs_room(member)) {
            (room_ ? *room_ : room_.emplace(cast_, std::span<const NpcNumber>{}))
                .vacate(npc_of(member).state().post.position.value());
        }
    }
    for (Member& member : members) {
        auto& rest = follow_of(npc_of(member)).rest;
        if (needs_room(member)) {
            rest = {stored(*member.place), stored(room_->take_one({*member.place}))};
        }
        if (member.place && rest && within(rest->wanted.value(), *member.place, 1)) {
            member.place = rest->found.value();
        }
    }
}

// Nothing unless the leader is coming at it. Then it stands aside, or goes ahead in a passage.
std::optional<Vector> Escorts::way_out_of_lane(const Lead& lead, Vector position) const {
    constexpr double lane = elbow_room + arrival_radius;
    constexpr double notice = 4 * file_spacing;
    const double yaw = lead.lane_yaw;
    const Vector gap = position - lead.placement.position;
    const Station at = Station::at(gap, yaw);
    if (!lead.walking || at.ahead < arrival_radius || at.ahead > notice ||
        at.ahead > lead.way_left + elbow_room || std::abs(at.left) > 2 * lane ||
        std::abs(gap.z) > arrival_height) {
        return std::nullopt;
    }
    if (std::abs(at.left) >= elbow_room) {
        return lead.formation == Formation::line ? std::nullopt : std::optional{position};
    }
    for (const double side : {std::copysign(lane, at.left), -std::copysign(lane, at.left)}) {
        const auto place =
            place_toward(cast_.world, position, Station{0, side - at.left}.offset(yaw));
        if (place && std::abs(Station::at(*place - lead.placement.position, yaw).left) > 32) {
            return place;
        }
    }
    return place_toward(cast_.world, position, heading(yaw) * notice);
}

bool Escorts::is_in_a_neighbour(const Member& member) const {
    constexpr std::ptrdiff_t two_rows = 6;
    const auto post_of = [&](const Member& each) {
        return npc_of(each).state().post.position.value();
    };
    const auto self = members_.begin() + (&member - members_.data());
    const auto first = self - std::min(two_rows, self - members_.begin());
    const auto last = self + std::min(two_rows + 1, members_.end() - self);
    return std::any_of(first, last, [&](const Member& other) {
        return &other != &member && has_arrived(post_of(other), post_of(member), elbow_room - 1);
    });
}

void Escorts::send_on(const Lead& lead, const Member& member) const {
    const LiveNpc npc = npc_of(member);
    if (!can_follow(npc)) {
        return;
    }
    Follow& follow = follow_of(npc);
    const Vector leader = lead.placement.position;
    const auto* leg = std::get_if<Leg>(&npc.motion());
    const auto aside = npc.has_body() ? way_out_of_lane(lead, npc.position()) : std::nullopt;
    const auto own_place = aside ? aside : member.place;

    // Where its own place cannot be reached, it makes for the leader and stops short. If that fails
    // too, it tries the spot at which the leader was last seen.
    const auto leap = lead.trail->leap();
    const bool leaps = follow.stalls % 2 == 1 && leap &&
                       length(*leap - npc.position()) < length(leader - npc.position());
    const Vector place = own_place.value_or(leaps ? *leap : leader);
    // A fan is loose, unless that leaves two in each other.
    const bool halts_in_rank = !lead.walking && own_place &&
                               (lead.formation != Formation::fan || is_in_a_neighbour(member));

    if (!lead.present ||
        (!own_place && within(npc.position(), leader, npc.duty().follow_distance))) {
        if (leg != nullptr) {
            npc.stop();
        }
        follow.stalls = lead.walking ? 0 : follow.stalls;
    } else if (!has_arrived(leg != nullptr ? leg->goal.value() : npc.position(), place, slack) ||
               (halts_in_rank && !has_arrived(npc.state().post.position.value(), place, 2))) {
        npc.walk_to(place,
                    aside ? Speed{Gait::run} : speed_to(npc, place, lead.pace, lead.walking));
    }
    if (std::holds_alternative<PlayerId>(lead.figure)) {
        turn_at_rest(npc, yaw_of(leader - npc.position()), 10);
    } else if (lead.present && !lead.walking) {
        turn_at_rest(npc, lead.placement.yaw, 1);
    }
}

} // namespace troupe::routes

#include "navigation/mesh/links.hpp"

#include <set>

namespace troupe::navigation {
namespace {

/// The mesh ends short of walls and ledges, where a body can still stand.
constexpr Vector beside{32, 32, 24};

class LinkFinder {
public:
    LinkFinder(const Map& map, const Solids& solids, const Floor& floor)
        : map_{map}, solids_{solids}, floor_{floor} {}

    std::vector<Link> find() && {
        for (const Entity& entity : map_.entities) {
            link_machine(entity);
        }
        for (const Vector spawn : map_.spawn_points()) {
            reach(footing_under(spawn));
        }
        while (!unexplored_.empty()) {
            const Polygon polygon = unexplored_.back();
            unexplored_.pop_back();
            explore(polygon);
        }
        return std::move(links_);
    }

private:
    void reach(std::optional<Footing> footing) {
        if (footing && reached_.insert(footing->polygon).second) {
            unexplored_.push_back(footing->polygon);
        }
    }

    void add(std::optional<Footing> from, std::optional<Footing> to, Move move, int model = 0) {
        if (from && to && from->polygon != to->polygon &&
            joined_.emplace(from->polygon, to->polygon).second) {
            links_.push_back({*from, *to, move, model});
            reach(from);
            reach(to);
        }
    }

    [[nodiscard]] std::optional<Footing> footing_under(Vector feet) const {
        return floor_.footing_near(solids_.floor_under(feet).value_or(feet), beside);
    }

    /// Where a body lands that is thrown so, and keeps pressing that way. Nothing if it gets hurt.
    [[nodiscard]] std::optional<Footing> fly(Vector position, Vector velocity) const {
        constexpr double tick = 0.05;
        constexpr int longest_flight = 120;
        for (int ticks = 0; ticks < longest_flight && !solids_.is_in_hazard(position); ++ticks) {
            const Vector across = level(velocity) * tick;
            const Solids::Hit wall = solids_.sweep(position, position + across);
            position = position + across * wall.fraction;
            const Vector fall = up * ((velocity.z - gravity * tick / 2) * tick);
            const Solids::Hit hit = solids_.sweep(position, position + fall);
            position = position + fall * hit.fraction;
            velocity.z = hit.fraction < 1 && fall.z > 0 ? 0 : velocity.z - gravity * tick;
            if (wall.started_inside) {
                break;
            }
            if (hit.fraction < 1 && fall.z < 0) {
                if (hit.normal.z >= least_floor_normal) {
                    return floor_.footing_near(position, beside);
                }
                // It slides down what is too steep.
                velocity = level(hit.normal) * 200 - up * 200;
            }
        }
        return std::nullopt;
    }

    /// The floor on which a body touches the trigger.
    [[nodiscard]] std::optional<Footing> footing_in(const Box& trigger) const {
        const Vector half = (trigger.high - trigger.low) * 0.5;
        const Vector centre = trigger.centre();
        const double reach_up = std::min(half.z, 64.0) + map_.body_height;
        return floor_.footing_near({centre.x, centre.y, trigger.low.z},
                                   {half.x + 28, half.y + 28, reach_up});
    }

    void link_jump_pad(const Entity& pad, Vector apex) {
        const auto from = footing_in(pad.bounds);
        const Vector rise = apex - pad.bounds.centre();
        if (!from || rise.z <= 0) {
            return;
        }
        const double seconds = std::sqrt(2 * rise.z / gravity);
        const Vector velocity{rise.x / seconds, rise.y / seconds, gravity * seconds};
        const Vector start = solids_.floor_under(from->point).value_or(from->point) + up;
        add(from, fly(start, velocity), Move::jump_pad);
        // A body steers a little in the air, which a pad that throws straight up counts on.
        for (const Vector steering :
             {Vector{90, 0}, Vector{-90, 0}, Vector{0, 90}, Vector{0, -90}}) {
            add(from, fly(start, velocity + steering), Move::jump_pad);
        }
    }

    void link_lift(const Entity& lift) {
        const Vector centre = lift.bounds.centre();
        const Vector top{centre.x, centre.y, lift.bounds.high.z};
        const Vector half = (lift.bounds.high - lift.bounds.low) * 0.5;
        const auto from =
            floor_.footing_near(top - up * depth_of(lift), {half.x + 32, half.y + 32, 32});
        for (const Vector side :
             {Vector{half.x, 0}, Vector{-half.x, 0}, Vector{0, half.y}, Vector{0, -half.y}}) {
            add(from, floor_.footing_near(top + side + unit(side) * 32, {40, 40, 32}), Move::ride,
                lift.model);
        }
    }

    void link_machine(const Entity& entity) {
        const std::string_view kind = entity.text("classname");
        const Entity* target = entity.bounds.empty() ? nullptr : map_.target_of(entity);
        if (kind == "func_plat" && !entity.bounds.empty()) {
            link_lift(entity);
        } else if (target != nullptr && kind == "trigger_push") {
            link_jump_pad(entity, target->origin());
        } else if (target != nullptr && (kind == "trigger_teleport" ||
                                         target->text("classname") == "target_teleporter")) {
            const Entity* exit = kind == "trigger_teleport" ? target : map_.target_of(*target);
            if (exit != nullptr) {
                add(footing_in(entity.bounds), footing_under(exit->origin() - up * origin_height),
                    Move::teleport);
            }
        }
    }

    /// Whether one who is under water there can swim up and climb onto the ledge.
    [[nodiscard]] bool can_swim(Vector bottom, Vector ledge) const {
        constexpr double highest_bank = 40;
        const auto holds = [&](Vector point) {
            return std::ranges::any_of(map_.waters, [&](const Box& water) {
                return water.meets({point, point});
            });
        };
        return holds(bottom + up * origin_height) &&
               holds({bottom.x, bottom.y, ledge.z - highest_bank});
    }

    void try_leaving(const Footing& from, Vector outward) {
        struct Attempt {
            double speed;
            double lift;
            Move move;
        };
        constexpr std::array<Attempt, 4> attempts{{{150, 120, Move::drop},
                                                   {300, 120, Move::drop},
                                                   {120, 270, Move::jump},
                                                   {320, 270, Move::jump}}};
        // The mesh comes nearer to walls than a body can.
        const auto start = solids_.floor_under(from.point - outward * 6);
        if (!start ||
            (solids_.sweep(*start + up * step_height, *start + up * step_height + outward * 24)
                     .fraction < 1 &&
             solids_.sweep(*start + up * 46, *start + up * 46 + outward * 24).fraction < 1)) {
            return;
        }
        for (const auto& [speed, lift, move] : attempts) {
            const auto to = fly(*start, outward * speed + up * lift);
            if (to && !floor_.leads_straight(from, *to)) {
                add(from, to, move);
                if (can_swim(to->point, from.point)) {
                    add(to, from, Move::climb_out);
                }
            }
        }
    }

    void explore(Polygon polygon) {
        constexpr double between_tries = 96;
        for (const auto& [from, to, beyond] : floor_.edges_of(polygon)) {
            if (beyond != 0) {
                reach(Footing{beyond});
                continue;
            }
            const Vector outward = normal_to(to - from, up);
            const int tries = static_cast<int>(length(to - from) / between_tries) + 1;
            for (int index = 0; index < tries; ++index) {
                try_leaving({polygon, from + (to - from) * ((index + 0.5) / tries) - outward},
                            outward);
            }
        }
    }

    const Map& map_;
    const Solids& solids_;
    const Floor& floor_;
    std::vector<Link> links_;
    std::set<std::pair<Polygon, Polygon>> joined_;
    std::set<Polygon> reached_;
    std::vector<Polygon> unexplored_;
};

} // namespace

std::vector<Link> find_links(const Map& map, const Solids& solids, const Floor& floor) {
    return LinkFinder{map, solids, floor}.find();
}

} // namespace troupe::navigation

#include "plugin/idtech3/bodies/strikes.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

/// Stands for a move, while the saber is thrown.
constexpr int saber_throw = -1;

Vector vector_at(std::intptr_t argument) {
    return Record{as_pointer<void>(argument)}.get(Field<Vector>{});
}

int saber_move(Record state, const SaberLayout& layout) {
    return state.get(layout.in_flight) != 0 ? saber_throw : state.get(layout.move);
}

} // namespace

Strikes::Strikes(const GameData& game, const Bodies& bodies, int time)
    : game_{game}, bodies_{bodies}, time_{time},
      attackers_(static_cast<std::size_t>(game.spec().slots)) {}

void Strikes::watch(int number, const SyscallArguments& arguments, std::intptr_t answer) {
    const Syscalls& syscalls = game_.spec().syscalls;
    if (const auto trace = TraceCall::of(syscalls, number, arguments)) {
        watch_trace(*trace);
    } else if (number == syscalls.entities_in_box && as_int(answer) > 0) {
        watch_box(vector_at(arguments[0]), vector_at(arguments[1]),
                  {as_pointer<const int>(arguments[2]), static_cast<std::size_t>(as_int(answer))});
    }
}

void Strikes::end_frame(int time) {
    // Longer than a grenade can lie between its bounce and its blast.
    constexpr int memory = 15'000;
    for (int slot = 0; slot < game_.spec().slots; ++slot) {
        attacker_in(slot).has_fired = false;
    }
    time_ = time;
    // The game blanks an entity that it frees, and lets it rest for many frames.
    std::erase_if(missiles_, [&](const auto& entry) {
        return game_.entity(entry.first).get(game_.spec().weapons.of_entity) == 0;
    });
    std::erase_if(struck_, [&](const auto& entry) { return time - entry.second > memory; });
}

// A missile is traced from its own position. Any other weapon passes through whoever holds it.
void Strikes::watch_trace(const TraceCall& trace) {
    const GameSpec& spec = game_.spec();
    if ((trace.contents & spec.weapons.contents) == 0) {
        return;
    }
    const int hit = trace.result.get(spec.trace.entity);
    const auto traced = game_.entity_with(spec.physics.position, trace.start);
    std::optional<Attack> attack;
    if (traced && game_.entity(*traced).get(spec.entity.type) == spec.weapons.missile_type) {
        attack = attack_by_missile(*traced);
    } else if (game_.is_body(hit) && trace.passed >= 0 && trace.passed < spec.slots) {
        attack = attack_by_hand(trace.passed);
    }
    if (attack && game_.is_body(hit)) {
        note(*attack, hit);
    }
}

// A blast asks for the cube round its missile. The Force and a saber's guard ask round a figure.
void Strikes::watch_box(Vector lowest, Vector highest, std::span<const int> entities) {
    const Vector centre = (lowest + highest) * 0.5;
    const double radius = highest.x - centre.x;
    const auto is_at_centre = [&](int number) {
        return within(game_.entity(number).get(game_.spec().physics.position), centre, 1);
    };
    if (!within(highest - centre, {radius, radius, radius}, 1) ||
        std::ranges::none_of(entities, [&](int number) { return game_.is_body(number); }) ||
        std::ranges::any_of(entities, [&](int number) {
            return is_at_centre(number) && game_.is_figure(number);
        })) {
        return;
    }
    // It need not be among `entities`, since the engine still has it where it last flew.
    for (int source = game_.spec().slots; source < game_.entities_used(); ++source) {
        if (const auto attack = is_at_centre(source) ? attack_by_missile(source) : std::nullopt) {
            for (const int number : entities) {
                if (game_.is_body(number) && blast_reaches(number, centre, radius)) {
                    note(*attack, number);
                }
            }
            return;
        }
    }
}

bool Strikes::blast_reaches(int number, Vector centre, double radius) const {
    const GameSpec& spec = game_.spec();
    const Vector lowest = game_.entity(number).get(spec.physics.lowest_corner);
    const Vector highest = game_.entity(number).get(spec.physics.highest_corner);
    const Vector nearest{std::min(std::max(centre.x, lowest.x), highest.x),
                         std::min(std::max(centre.y, lowest.y), highest.y),
                         std::min(std::max(centre.z, lowest.z), highest.z)};
    const auto is_open = [&](Vector point) {
        return game_.engine().trace(centre, point, {}, {}, number, spec.contents.wall).fraction ==
               1;
    };
    return within(centre, nearest, radius) &&
           (is_open((lowest + highest) * 0.5) || is_open(nearest));
}

Strikes::Attacker& Strikes::attacker_in(int slot) {
    const WeaponLayout& layout = game_.spec().weapons;
    const Record state = game_.player(slot);
    Attacker& attacker = attackers_[static_cast<std::size_t>(slot)];
    const auto events = state.get(layout.events);
    const int count = state.get(layout.event_count);
    const int unseen = std::max(attacker.events_seen, count - static_cast<int>(events.size()));
    for (int index = unseen; index < count; ++index) {
        const int event = events[static_cast<std::size_t>(index) % events.size()];
        if (std::ranges::count(layout.fire_events, event) > 0) {
            attacker.has_fired = true;
            attacker.began = time_;
        }
    }
    attacker.events_seen = count;
    const int move = layout.saber ? saber_move(state, *layout.saber) : 0;
    if (std::exchange(attacker.move, move) != move) {
        attacker.began = time_;
    }
    return attacker;
}

std::optional<Strikes::Attack> Strikes::attack_by_hand(int slot) {
    const GameSpec& spec = game_.spec();
    Attacker& attacker = attacker_in(slot);
    const auto& saber = spec.weapons.saber;
    const bool swings =
        saber && (attacker.move == saber_throw ||
                  (attacker.move >= saber->first_attack && attacker.move <= saber->last_attack));
    const bool grinds = game_.player(slot).get(spec.player.weapon) == spec.weapons.gauntlet;
    // The game's own rate, less what a frame may take off it.
    constexpr int gauntlet_rest = 350;
    if (grinds && time_ - attacker.began >= gauntlet_rest) {
        attacker.began = time_;
    }
    return attacker.has_fired || swings || grinds ? std::optional{Attack{slot, attacker.began}}
                                                  : std::nullopt;
}

std::optional<Strikes::Attack> Strikes::attack_by_missile(int number) {
    const WeaponLayout& layout = game_.spec().weapons;
    const int owner = game_.entity(number).get(layout.owner);
    if (game_.entity(number).get(layout.of_entity) == 0 || owner < 0 ||
        owner >= game_.spec().slots) {
        return std::nullopt;
    }
    // One that is first seen later than this has lain in wait, and is an attack of its own.
    constexpr int longest_launch = 200;
    const int fired = attacker_in(owner).began;
    const int began = time_ - fired <= longest_launch ? fired : time_;
    return Attack{owner, missiles_.try_emplace(number, began).first->second};
}

void Strikes::note(Attack attack, int number) {
    if (!struck_.try_emplace({attack.slot, attack.began, number}, time_).second) {
        return;
    }
    for (const auto& [index, body] : bodies_) {
        if (body.entity == number && !body.is_gone()) {
            strikes_.push_back({attack.slot, body.report.id, body.look.npc});
        }
    }
}

} // namespace troupe::idtech3

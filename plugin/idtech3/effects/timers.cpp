#include "plugin/idtech3/effects/timers.hpp"

#include "plugin/idtech3/game/suspects.hpp"

namespace troupe::idtech3 {
namespace {

struct TimerProbe {
    const char* kind;
    bool starts_on;
    std::optional<int> first_thought; ///< After the game's start.
};

constexpr auto timer_probes = std::to_array<TimerProbe>({{"func_timer", true, 100},
                                                         {"trigger_always", false, 300},
                                                         {"func_timer", false, std::nullopt}});

/// The engine shares no name of an entity, so each is known by a height of its own, above any map.
int height_of_added(int serial) {
    return 200'000 + serial;
}

EntityKeys added_entity(int serial, const char* kind, bool starts_on) {
    return {{"classname", kind},
            {"origin", "0 0 " + std::to_string(height_of_added(serial))},
            {"spawnflags", starts_on ? "1" : "0"},
            {"wait", "86400"},
            {"random", "0"}};
}

} // namespace

bool Timers::is_at(int serial, int number) const {
    return game_.entity(number).get(game_.spec().physics.position).z == height_of_added(serial);
}

std::optional<int> Timers::number_of(int serial) const {
    return game_.find_entity([&](int number) { return is_at(serial, number); });
}

void Timers::prove() {
    Suspects suspects = Suspects::in_entity(game_);
    int serial = 0;
    for (const TimerProbe& probe : timer_probes) {
        const auto number = number_of(serial++);
        if (!number) {
            return;
        }
        suspects.keep_equal(game_.entity(*number),
                            probe.first_thought ? start_time_ + *probe.first_thought : 0);
    }
    next_thought_ = suspects.proven();
}

// The game makes each entity before it asks for the next.
std::optional<EntityKeys> Timers::next_entity(const std::set<std::string>& names) {
    // The rest is for missiles, corpses and all else that comes and goes in a fight.
    constexpr int most_in_use = 768;
    constexpr int probe_count = timer_probes.size();
    if (added_ == 0 && (names.empty() || game_.check_shared_layout())) {
        return std::nullopt;
    }
    if (added_ == probe_count) {
        prove();
    } else if (const auto number = added_ > probe_count ? number_of(added_ - 1) : std::nullopt) {
        timers_[newest_] = {added_ - 1, *number};
        stop(newest_);
    }
    if (game_.entities_used() >= most_in_use) {
        return std::nullopt;
    }
    if (added_ < probe_count) {
        const TimerProbe& probe = timer_probes.at(static_cast<std::size_t>(added_));
        return added_entity(added_++, probe.kind, probe.starts_on);
    }
    const auto name = names.upper_bound(newest_);
    if (!next_thought_ || name == names.end()) {
        return std::nullopt;
    }
    newest_ = *name;
    // One that starts off would have no activator, which much of the game counts on.
    EntityKeys keys = added_entity(added_++, "func_timer", /*starts_on=*/true);
    keys.emplace_back("target", newest_);
    return keys;
}

// A mod may free any entity, and use its number again.
std::optional<int> Timers::timer_for(const std::string& name) const {
    const auto found = timers_.find(name);
    return found != timers_.end() && is_at(found->second.serial, found->second.number)
               ? std::optional{found->second.number}
               : std::nullopt;
}

void Timers::set_next_thought(const std::string& name, int time) const {
    if (const auto number = timer_for(name); number && next_thought_) {
        game_.entity(*number).set(*next_thought_, time);
    }
}

} // namespace troupe::idtech3

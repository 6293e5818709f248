#include "plugin/idtech3/bodies/slots/slots.hpp"

#include <algorithm>

namespace troupe::idtech3::slots {
namespace {

int reserved(const Engine& engine) {
    return std::clamp(engine.cvar_number("troupe_reserved_slots"), 0, engine.dialect().slots);
}

int private_slots(const Engine& engine) {
    return std::clamp(engine.cvar_number("sv_privateClients"), 0, engine.dialect().slots);
}

int all_slots(const Engine& engine) {
    return std::min(engine.cvar_number("sv_maxclients"), engine.dialect().slots);
}

/// The game makes a spectator of whoever joins beyond this number.
int most_playing(const Engine& engine) {
    const int limit = engine.cvar_number("g_maxGameClients");
    return limit > 0 ? limit : engine.dialect().slots;
}

/// Runs `choose` on the free slots that anyone may take, and keeps the one that it returns.
/// The engine hands out only the lowest and cannot be asked, so all are taken and given back.
std::optional<int> choose_among_free(const Engine& engine, const auto& choose) {
    const Syscalls& syscalls = engine.dialect().syscalls;
    std::vector<int> taken;
    taken.reserve(static_cast<std::size_t>(engine.dialect().slots));
    for (int slot = 0; (slot = static_cast<int>(engine.call(syscalls.allocate_client))) >= 0;) {
        taken.push_back(slot);
    }
    const auto first_public = std::ranges::lower_bound(taken, private_slots(engine));
    const auto used = all_slots(engine) - std::ssize(taken);
    const auto usable =
        std::clamp<std::ptrdiff_t>(most_playing(engine) - used, 0, taken.end() - first_public);
    const std::optional<int> kept = choose(std::span<const int>{taken.end() - usable, taken.end()});
    for (const int slot : taken) {
        if (slot != kept) {
            engine.call(syscalls.free_client, slot);
        }
    }
    return kept;
}

} // namespace

int most_bodies(const Engine& engine) {
    const auto closed = engine.dialect().closed_game_types;
    if (std::ranges::count(closed, engine.cvar_number("g_gametype")) > 0) {
        return 0;
    }
    const int usable = std::min(all_slots(engine) - private_slots(engine), most_playing(engine));
    return std::max(usable - reserved(engine), 0);
}

int spare(const Engine& engine) {
    int free = 0;
    choose_among_free(engine, [&](std::span<const int> slots) {
        free = static_cast<int>(slots.size());
        return std::nullopt;
    });
    return free - reserved(engine);
}

std::optional<int> take(const Engine& engine) {
    return choose_among_free(engine, [&](std::span<const int> slots) {
        return std::ssize(slots) > reserved(engine) ? std::optional{slots.back()} : std::nullopt;
    });
}

} // namespace troupe::idtech3::slots

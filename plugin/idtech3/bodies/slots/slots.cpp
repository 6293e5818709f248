#include "plugin/idtech3/bodies/slots/slots.hpp"

#include <algorithm>

namespace troupe::idtech3::slots {
namespace {

int reserved(const Engine& engine) {
    return std::clamp(engine.cvar_number("troupe_reserved_slots"), 0, engine.spec().slots);
}

int private_slots(const Engine& engine) {
    return std::clamp(engine.cvar_number("sv_privateClients"), 0, engine.spec().slots);
}

int all_slots(const Engine& engine) {
    return std::min(engine.cvar_number("sv_maxclients"), engine.spec().slots);
}

/// The game makes a spectator of whoever joins beyond this number.
int most_playing(const Engine& engine) {
    const int limit = engine.cvar_number("g_maxGameClients");
    return limit > 0 ? limit : engine.spec().slots;
}

bool is_game_type_closed(const Engine& engine) {
    return std::ranges::count(engine.spec().closed_game_types, engine.cvar_number("g_gametype")) >
           0;
}

/// Runs `choose` on the free slots that anyone may take, and keeps the one that it returns.
/// The engine hands out only the lowest and cannot be asked, so all are taken and given back.
std::optional<int> choose_among_free(const Engine& engine, const auto& choose) {
    const Syscalls& syscalls = engine.spec().syscalls;
    std::vector<int> taken;
    taken.reserve(static_cast<std::size_t>(engine.spec().slots));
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
    if (is_game_type_closed(engine)) {
        return 0;
    }
    const int usable = std::min(all_slots(engine) - private_slots(engine), most_playing(engine));
    return std::max(usable - reserved(engine), 0);
}

std::optional<Fault> hindrance(const Engine& engine) {
    if (is_game_type_closed(engine)) {
        return Fault{"With g_gametype " + std::to_string(engine.cvar_number("g_gametype")) +
                         ", a player who cannot die would stop the game",
                     "Choose a game type without duels or rounds"};
    }
    if (most_bodies(engine) > 0) {
        return std::nullopt;
    }
    const bool few_play = most_playing(engine) <= reserved(engine);
    return Fault{"Each NPC takes a player slot, and all are private or kept for players",
                 std::string{"Raise "} + (few_play ? "g_maxGameClients" : "sv_maxclients") +
                     ", or lower troupe_reserved_slots"};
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

void clear_stale(const Engine& engine, int slot) {
    if (engine.userinfo(slot).empty()) {
        engine.set_configstring(engine.spec().first_player_configstring + slot, "");
    }
}

} // namespace troupe::idtech3::slots

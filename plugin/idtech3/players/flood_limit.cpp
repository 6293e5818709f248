#include "plugin/idtech3/players/flood_limit.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3::flood_limit {
namespace {

constexpr const char* cvar = "sv_floodProtect";
constexpr std::string_view prefix = "0 troupe:";

/// The owner's number if Troupe has taken it over, or else 0.
int taken_number(const Engine& engine) {
    const std::string text = engine.cvar(cvar);
    return text.starts_with(prefix) ? leading_number(text.substr(prefix.size())) : 0;
}

} // namespace

void take_over(const Engine& engine) {
    if (const int number = engine.cvar_number(cvar); number != 0) {
        engine.set_cvar(cvar, std::string{prefix} + std::to_string(number));
    }
}

void give_back(const Engine& engine) {
    if (const int number = taken_number(engine); number != 0) {
        engine.set_cvar(cvar, std::to_string(number));
    }
}

std::chrono::milliseconds interval(const Engine& engine) {
    // OpenJK reads a larger number as milliseconds. For the other engines it is only a switch.
    constexpr int shortest = 100;
    constexpr int usual = 1000;
    const int number = taken_number(engine);
    return std::chrono::milliseconds{number == 0 || number >= shortest ? number : usual};
}

bool admits(const Engine& engine, Player& player, std::chrono::milliseconds now) {
    // A client that is still loading sends many, and the engine lets those through too.
    if (!player.in_game) {
        return true;
    }
    if (player.last_command && now - *player.last_command < interval(engine)) {
        return false;
    }
    player.last_command = now;
    return true;
}

} // namespace troupe::idtech3::flood_limit

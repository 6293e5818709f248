#include "plugin/idtech3/bodies/entities/entity_numbers.hpp"

#include "plugin/idtech3/bodies/entities/spawn_point.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

/// The rest is left to the game's own NPCs, vehicles and bots.
constexpr std::size_t most_numbers = 192;

} // namespace

EntityNumbers::Numbers EntityNumbers::free() const {
    Numbers numbers;
    for (int number = game_.spec().slots; number < game_.spec().world_entity; ++number) {
        numbers[static_cast<std::size_t>(number)] =
            is_blank(game_, number) && !kept_.contains(number);
    }
    return numbers;
}

int EntityNumbers::room_for_bodies() const {
    // For missiles, sounds, sabers and all else that comes and goes in a fight.
    constexpr int spare = 192;
    // A body, its goal, and its saber or its type's spawn point.
    constexpr int each = 3;
    return (static_cast<int>(free().count()) - spare) / each;
}

void EntityNumbers::collect(int time) {
    for (int number = 0; leaving_.any() && number < game_.entities_used(); ++number) {
        if (!leaving_[static_cast<std::size_t>(number)] || game_.is_figure(number)) {
            continue;
        }
        leaving_.reset(static_cast<std::size_t>(number));
        if (in_use_ && is_blank(game_, number)) {
            game_.entity(number).set(*in_use_, 1);
            game_.entity(number).set(game_.spec().entity.number, number);
            kept_[number] = time;
        }
    }
}

std::optional<int> EntityNumbers::rested_number(int time) const {
    // Clients could mistake a newer entity for the old one, so the game waits this long too.
    constexpr int rest = 1050;
    const auto found =
        std::ranges::find_if(kept_, [&](const auto& entry) { return time - entry.second >= rest; });
    return found != kept_.end() ? std::optional{found->first} : std::nullopt;
}

bool EntityNumbers::has_number(int time) const {
    return ever_bodies_.count() < most_numbers || rested_number(time);
}

bool EntityNumbers::is_spent() const {
    return !in_use_ && ever_bodies_.count() >= most_numbers;
}

void EntityNumbers::mark(const Numbers& numbers, int end, bool in_use) const {
    for (int number = 0; number < end; ++number) {
        if (numbers[static_cast<std::size_t>(number)]) {
            game_.entity(number).set(*in_use_, in_use ? 1 : 0);
        }
    }
}

// The game takes the lowest free number, so all below the kept one are hidden from it.
void EntityNumbers::steer(int time, const std::function<void()>& spawn) {
    const std::optional<int> kept = rested_number(time);
    if (kept) {
        kept_.erase(*kept);
        game_.entity(*kept).set(*in_use_, 0);
    }
    const Numbers before = free();
    mark(before, kept.value_or(0), true);
    spawn();
    mark(before, kept.value_or(0), false);
}

} // namespace troupe::idtech3

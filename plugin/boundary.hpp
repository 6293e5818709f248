#pragma once

#include "commands/command.hpp"
#include "routes/observation.hpp"

#include <troupe/troupe.h>

#include <cstring>

/// Between the C header's types and the plugin's own.
namespace troupe::plugin {

/// A copy of a host's structure, which may be from an earlier or a later header. Members that it
/// lacks are zero.
template <class Sized>
Sized copy_of(const Sized* given) {
    Sized copy{};
    std::memcpy(&copy, given, std::min(given->size, sizeof copy));
    return copy;
}

template <class Element>
const Element* step_over(const Element* element, std::size_t bytes) {
    return reinterpret_cast<const Element*>(reinterpret_cast<const char*>(element) + bytes);
}

/// Calls `visit` with a `copy_of` each element of a host's array.
template <class Sized>
void for_each_sized(const Sized* next, std::size_t count, auto visit) {
    for (; next != nullptr && count > 0; --count, next = step_over(next, next->size)) {
        visit(copy_of(next));
    }
}

inline std::string_view text_of(const char* text) {
    return text != nullptr ? text : "";
}

inline Vector from_host(troupe_vector vector) {
    return {vector.x, vector.y, vector.z};
}

inline troupe_vector to_host(Vector vector) {
    return {vector.x, vector.y, vector.z};
}

/// Throws `std::invalid_argument` if the world says that it has bodies, and they cannot be read.
routes::BodyReports bodies_of(const troupe_world& world);
routes::Player player_from(const troupe_player& player);
inline std::optional<std::uint32_t> slot_of(const troupe_player& player) {
    return (player.flags & TROUPE_PLAYER_HAS_SLOT) != 0 ? std::optional{player.slot} : std::nullopt;
}
commands::Caller caller_from(const troupe_player& player);
/// Without a name or an account.
troupe_player to_host(const routes::Player& player);
/// Points into `caller`.
troupe_player to_host(const commands::Caller& caller);

} // namespace troupe::plugin

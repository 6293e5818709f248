#pragma once

#include "routes/ids.hpp"

#include <array>
#include <map>
#include <optional>
#include <string>

namespace troupe::routines {

/// What an NPC is to the players.
enum class Relation : std::uint8_t {
    none,
    spouse,
    housemate,
    neighbour,
    colleague,
    boss,
    student,
    lecturer
};

constexpr std::array<std::string_view, 8> relation_words{
    "none", "spouse", "housemate", "neighbour", "colleague", "boss", "student", "lecturer"};

/// The keys of places. Each is empty until it is set or given out.
struct Household {
    std::string home;
    std::string job;

    bool operator==(const Household&) const = default;
};

/// What admins have said about an NPC for habits to read. One equal to `Person{}` is not stored.
struct Person {
    Household household;
    bool jobless = false;
    Relation relation = Relation::none;
    std::optional<routes::NpcNumber> spouse;
    std::map<std::string, double, std::less<>> stats; ///< None is 0.

    bool operator==(const Person&) const = default;
};

} // namespace troupe::routines

#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

namespace troupe::commands {

/// What the player is told. Each line is held without its prefix and its last full stop.
struct Reply {
    enum class Kind : std::uint8_t { ok, warning, error };

    Kind kind = Kind::ok;
    std::vector<std::string> lines;

    static Reply ok(std::string line) { return {Kind::ok, {std::move(line)}}; }
    static Reply warning(std::string line) { return {Kind::warning, {std::move(line)}}; }
    static Reply error(std::string line) { return {Kind::error, {std::move(line)}}; }

    void add(std::string line) { lines.push_back(std::move(line)); }
    /// Adds the other's lines. The graver kind holds for the whole.
    void append(Reply other);
};

/// One line of a `Reply` as the player sees it.
std::string framed(std::string_view line);

/// Two sentences on one line. The second may be empty.
std::string sentences(std::string_view first, std::string_view second);

/// A value in its colour. Whatever users typed goes through here or through `quote`.
std::string mark(std::string_view text);
std::string mark(Vector position);
std::string mark(routes::NpcNumber npc);
std::string mark(routes::RouteId route);
template <class Number>
    requires std::is_arithmetic_v<Number>
std::string mark(Number number) {
    return fmt::format("^3{}^7", number);
}

/// A word that was not understood, cut to a readable length.
std::string quote(std::string_view word);

/// "1.5 s", "2 min 5 s".
std::string mark(routes::Time time);

/// "1 route", "2 routes".
std::string count(std::size_t amount, std::string_view noun);

/// "a, b and c", marked. A long list ends with how many more there are.
std::string list_of(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// For logs.
std::string without_colours(std::string_view text);

} // namespace troupe::commands

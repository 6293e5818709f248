#pragma once

#include "base/text.hpp"
#include "base/units.hpp"
#include "base/vector.hpp"

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace troupe {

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

/// Why a word was bad.
struct Objection {
    std::string fault;
    std::string advice; ///< What would be right, or nothing.
    /// An error even where a bad word is only a warning.
    bool grave = false;
    /// The word names what this host lacks, and another may have.
    bool host_lacks = false;
    /// Replaces `fault` and `advice` where a line stops. Scripts match this text, so it is fixed.
    std::string fixed_warning;
};

using Verdict = std::optional<Objection>;

/// For a command that is refused whole.
Reply refused_for(const Objection& objection);

/// "You probably meant …", if one of `candidates` is close to `word`.
std::string probably_meant(std::string_view word, std::span<const std::string_view> candidates);

/// The keys of a table, as such candidates.
std::vector<std::string_view> keys_of(const auto& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& [name, record] : table) {
        names.emplace_back(name);
    }
    return names;
}

/// One line of a `Reply` as the player sees it.
std::string framed(std::string_view line);

/// Two sentences on one line. The second may be empty.
std::string sentences(std::string_view first, std::string_view second);

/// A value in its colour. Whatever users typed goes through here or through `quote`.
std::string mark(std::string_view text);
std::string mark(Vector position);
template <class Number>
    requires std::is_arithmetic_v<Number>
std::string mark(Number amount) {
    return fmt::format("^3{}^7", amount);
}
template <class Id>
    requires std::is_enum_v<Id>
std::string mark(Id id) {
    return mark(number(id));
}

/// A command for the reader to type, marked: `/npc`, and then those words.
template <class... Values>
std::string mark_command(fmt::format_string<Values...> words, Values&&... values) {
    return mark("/npc " + fmt::format(words, std::forward<Values>(values)...));
}

/// A word that was not understood, cut to a readable length.
std::string quote(std::string_view word);

/// "1.5 s", "2 min 5 s".
std::string mark(Time time);

/// "1 route", "2 routes".
std::string count(std::size_t amount, std::string_view noun);

/// "a, b and c", marked. A long list ends with how many more there are.
std::string list_of(const std::vector<std::string>& items, std::string_view conjunction = "and");

} // namespace troupe

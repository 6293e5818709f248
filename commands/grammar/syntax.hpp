#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

#include <array>
#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// How commands declare what they read. Every `string_view` here must outlive the grammar.
namespace troupe::commands {

/// What stands in for a value: `none`, `run`, `loop`.
struct Keyword {
    std::string_view word;

    bool operator==(const Keyword&) const = default;
};

using Words = std::vector<std::string>;

using Value = std::variant<std::monostate, Keyword, std::int64_t, double, routes::TimeRange, Vector,
                           std::string, Words>;

/// Each names the alternative of `Value` that it gives.
enum class Kind : std::uint8_t {
    flag,       ///< `monostate`: nothing follows the option's name.
    keyword,    ///< Only one of the keywords.
    whole,      ///< `int64_t`
    number,     ///< `double`
    duration,   ///< `TimeRange`: one time, or two with a `-` between them.
    position,   ///< `Vector`
    text,       ///< `string`: one word or one quoted text.
    name,       ///< `string`, in lower case: a key, an emote or the like.
    reference,  ///< `int64_t` for a number, `string` for a key or a name.
    rest,       ///< `string`: the rest of the line.
    words,      ///< `Words`: the rest of the line, split and unchecked.
    word,       ///< `string`, in lower case: like a name, but it may begin with a digit.
    variable,   ///< `string`, in lower case: names joined by dots.
    names,      ///< `Words`: names with commas between them.
    hour,       ///< `int64_t`: milliseconds since midnight.
    hours,      ///< `TimeRange`: two hours with a `-` between them, in either order.
    weekdays,   ///< `int64_t`: `routines::Weekdays`.
    span,       ///< `int64_t`: milliseconds of the game's clock, written with m, h or d.
    assignment, ///< `Words`: a variable and its value.
    quest_turn, ///< `Words`: a quest, one of `quest_turns`, and after `step` the step.
};

constexpr std::array<std::string_view, 5> quest_turns{"start", "step", "complete", "fail", "reset"};

constexpr double farthest_coordinate = 1'000'000;

struct ValueSyntax {
    Kind kind = Kind::flag;
    std::string_view label; ///< For help: `<id>`.
    std::vector<std::string_view> keywords;
    /// The range of a whole number, a number, or a duration in milliseconds. For a text, a `least`
    /// of 0 lets it be empty, and `most` replaces the usual limit on its bytes.
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
    std::string_view meaning; ///< What a reference is, for errors.

    bool operator==(const ValueSyntax&) const = default;
};

/// One step of a command's pattern: a fixed word, or else an argument.
struct Part {
    Part(const char* fixed_word) : word{fixed_word} {}
    Part(ValueSyntax syntax, bool may_be_left_out = false)
        : argument{std::move(syntax)}, optional{may_be_left_out} {}

    std::string_view word;
    ValueSyntax argument;
    bool optional = false; ///< Only the last part may be.
};

inline Part optionally(ValueSyntax argument) {
    return {std::move(argument), true};
}

struct OptionSyntax {
    std::string_view name;
    ValueSyntax value;
    std::string_view help;
};

struct CommandSyntax {
    std::vector<Part> pattern;
    std::vector<OptionSyntax> options; ///< They follow the pattern, in any order.
};

/// Files also have comments, curly quotes, and the escapes `\"` and `\\`.
enum class Dialect : std::uint8_t { chat, file };

} // namespace troupe::commands

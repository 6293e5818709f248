#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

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

using Value = std::variant<std::monostate, Keyword, std::int64_t, double, routes::TimeRange,
                           routes::Vector, std::string, Words>;

/// Each names the alternative of `Value` that it gives.
enum class Kind : std::uint8_t {
    flag,      ///< `monostate`: nothing follows the option's name.
    keyword,   ///< Only one of the keywords.
    whole,     ///< `int64_t`
    number,    ///< `double`
    duration,  ///< `TimeRange`: one time, or two with a `-` between them.
    position,  ///< `Vector`
    text,      ///< `string`: one word or one quoted text.
    name,      ///< `string`, in lower case: a key, an emote or the like.
    reference, ///< `int64_t` for a number, `string` for a key or a name.
    rest,      ///< `string`: the rest of the line.
    words,     ///< `Words`: the rest of the line, split and unchecked.
};

constexpr double farthest_coordinate = 1'000'000;

struct ValueSyntax {
    Kind kind = Kind::flag;
    std::string_view label; ///< For help: `<id>`.
    std::vector<std::string_view> keywords;
    /// The range of a whole number, a number, or a duration in milliseconds.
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

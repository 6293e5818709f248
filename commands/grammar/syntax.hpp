#pragma once

#include "base/value.hpp"

/// How commands declare what they read. Every `string_view` here must outlive the grammar.
namespace troupe::commands {

constexpr std::size_t longest_command = 4096;
/// A day, in milliseconds.
constexpr double longest_wait = 24 * 3600e3;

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
    bool takes_condition = false;
    /// `say hello there` lacks its quotes, and must not be taken for the option `there`.
    bool takes_speech = false;
    /// It is spoken as it stands, with any `{player}` in it.
    bool is_spoken = false;
    /// It is several words nearly always, so single quotes around it are never its own.
    bool is_grouped = false;
};

struct CommandSyntax {
    std::vector<Part> pattern;
    std::vector<OptionSyntax> options; ///< They follow the pattern, in any order.
    /// For help, if the rest of the line follows the options: it is then `Parsed::tail`.
    std::string_view tail;
};

/// Files also have comments, curly quotes, and the escapes `\"` and `\\`.
enum class Origin : std::uint8_t { chat, file };

} // namespace troupe::commands

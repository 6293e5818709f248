#pragma once

#include "commands/grammar/syntax.hpp"

#include <optional>
#include <span>

namespace troupe::commands {

/// Why a word is not the value that was wanted.
enum class Fault : std::uint8_t {
    wrong_kind,
    incomplete, ///< The line ends in the middle of it.
    not_finite,
    out_of_range,
    backwards, ///< A range that ends before it starts.
    ambiguous_comma,
    empty,
    too_long,
    not_utf8,
    control_character,
    reserved,
};

struct ParseError {
    enum class Kind : std::uint8_t {
        unknown_command,
        unknown_word, ///< It is none of the ways in which the command can go on.
        missing_argument,
        extra_word,
        unknown_option,
        missing_value,
        bad_value, ///< Of an argument or an option.
    };

    Kind kind{};
    std::size_t position = 0; ///< In bytes from the start of the line.
    std::string word;
    std::string_view suggestion;
    /// The option whose value is missing or bad, or the one before an unknown option.
    const OptionSyntax* option = nullptr;
    const ValueSyntax* wanted = nullptr;
    Fault fault{};
};

/// Words that were accepted, and that may have been meant another way. What Troupe writes to a
/// file never raises one.
struct Doubt {
    enum class Kind : std::uint8_t {
        fraction,       ///< `19.30`
        half_of_day,    ///< `6-10pm`, `9-5`
        single_quotes,  ///< `say 'Halt'`
        comment,        ///< `We are #1`, in a file
        unclosed_quote, ///< In a file
        escaped_quote,  ///< `"C:\dir\"`, in a file
        milliseconds,   ///< `dwell 3`, in chat
        blank,          ///< `say "Hello {player}"`, in chat
    };

    Kind kind{};
    std::string words;
    Value taken;
    Value other;
};

using Doubts = std::vector<Doubt>;

struct AcceptedOption {
    std::size_t index = 0; ///< Among the command's options.
    Value value;
};

/// All of a line that was understood, up to the first error.
struct Parsed {
    /// Set once a whole pattern was read. Then an error can only be among the options.
    std::optional<std::size_t> command;
    /// The commands that begin as the line does, as far as it was understood.
    std::span<const std::size_t> candidates;
    std::vector<Value> arguments;
    std::vector<AcceptedOption> options;
    std::string tail; ///< As it was typed.
    std::optional<ParseError> error;
    Doubts doubts;
};

} // namespace troupe::commands

#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// Why a word was bad.
struct Objection {
    std::string fault;
    std::string advice; ///< What would be right, or nothing.
    /// An error even where a bad word is only a warning.
    bool grave = false;
    /// Replaces `fault` and `advice` where a line stops. Scripts match this text, so it is fixed.
    std::string fixed_warning;
};

Objection objection_to(const ParseError& error);

/// "You probably meant …", if one of `candidates` is close to `word`.
std::string probably_meant(std::string_view word, std::span<const std::string_view> candidates);

/// For a line that takes effect up to its bad word.
Reply stopped_at(const Objection& objection, Dialect dialect);
/// For a command that is refused whole.
Reply refused_for(const Objection& objection);

/// For a line that is no command: what was wrong, and the commands that begin as it does.
Reply refuse_line(const Parsed& parsed, const Commands& commands, Dialect dialect);

} // namespace troupe::commands

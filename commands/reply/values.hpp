#pragma once

#include "commands/grammar/syntax.hpp"

#include <optional>

namespace troupe::commands {

/// An option as a record has it.
struct WrittenOption {
    const OptionSyntax* syntax;
    Value value;
};

using WrittenOptions = std::vector<WrittenOption>;

/// Without quotes.
std::string words_of(const Value& value);

/// In quotes, with a file's escapes.
std::string quoted_for_file(std::string_view text);
/// As it would be typed in chat, which has no escapes. One word has no quotes, unless it is `none`.
std::string quoted_for_chat(std::string_view text);
/// For the action of a `do`.
std::string quoted_inside_quotes(std::string_view text);
using Quoting = std::string (*)(std::string_view);

/// What reads back as that value of that kind. A name gets quotes only where it needs them.
std::string words_of(const Value& value, Takes kind, Quoting quoted);

/// Words that read back as exactly these options, in any locale.
std::string write_for_file(const WrittenOptions& options);
/// The same words for a reply, with the values marked.
std::string write_for_reply(const WrittenOptions& options);

} // namespace troupe::commands

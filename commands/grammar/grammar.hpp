#pragma once

#include "commands/grammar/parsed.hpp"

#include <memory>

namespace troupe::commands {

class LineReader;

/// Reads lines by the patterns and options of a list of commands, which it names by their index.
/// A fixed word is tried before an argument or an option, and arguments in the order of the list.
class Grammar {
public:
    explicit Grammar(std::vector<CommandSyntax> commands);
    ~Grammar();

    /// The result points into the grammar. Single quotes group words only on a line that would
    /// otherwise not be understood to its end, or with `always_groups`.
    [[nodiscard]] Parsed parse(std::string_view line, Origin origin,
                               bool always_groups = false) const;

    struct Node;

private:
    [[nodiscard]] Parsed read(LineReader& reader) const;

    std::vector<CommandSyntax> commands_;
    std::unique_ptr<Node> root_;
};

} // namespace troupe::commands

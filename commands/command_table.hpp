#pragma once

#include "commands/command.hpp"
#include "commands/grammar/grammar.hpp"

namespace troupe::commands {

/// Every command that an instance knows.
class CommandTable {
public:
    /// Troupe's own commands, then `contributed`, then `help`.
    explicit CommandTable(Commands contributed);
    CommandTable(const CommandTable&) = delete;
    CommandTable& operator=(const CommandTable&) = delete;

    [[nodiscard]] const Commands& commands() const { return commands_; }

    struct Ran {
        Reply reply;
        bool may_be_logged = false; ///< Otherwise the line may hold a password.
    };

    /// Runs what a player typed after `/npc`, and applies it to the stage.
    Ran run(std::string_view line, const Caller& caller, Stage& stage) const;

    /// Runs one line of a scene file against the scene so far, and changes nothing.
    Outcome run_in_file(std::string_view line, const Scene& scene, Stage& stage,
                        Attempt attempt) const;

    /// Whether a slash and `word`, in lower case, is a command without `/npc`.
    [[nodiscard]] bool stands_alone(std::string_view word) const;

    /// Whether `word` is a secret command, or a slip for one.
    [[nodiscard]] bool hints_at_secret(std::string_view word) const;

private:
    [[nodiscard]] std::optional<Reply> refusal(const Parsed& parsed, const Caller& caller) const;
    [[nodiscard]] Outcome dispatch(const Call& call) const;

    Commands commands_;
    Grammar grammar_;
};

} // namespace troupe::commands

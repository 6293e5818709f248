#pragma once

#include "commands/command.hpp"
#include "commands/grammar/grammar.hpp"

namespace troupe::commands {

/// Every command that an instance knows.
class CommandTable {
public:
    CommandTable(Commands commands, Stage& stage, Pager& pager);
    CommandTable(const CommandTable&) = delete;
    CommandTable& operator=(const CommandTable&) = delete;

    [[nodiscard]] const Commands& commands() const { return commands_; }

    /// Reads what a player typed after `/npc`.
    [[nodiscard]] Parsed parse(std::string_view line) const;
    /// The command that the line is, or else the first that it begins like. It may be null.
    [[nodiscard]] const Command* likeliest(const Parsed& parsed) const;

    struct Ran {
        Reply reply;
        bool may_be_logged = false; ///< Otherwise the line may hold a password.
        /// What other admins are told of it.
        std::vector<std::pair<routes::PlayerId, Reply>> notices;
    };

    /// Runs a line that the caller may give, and applies it to the stage.
    [[nodiscard]] Ran run(std::string_view line, const Parsed& parsed, const Caller& caller) const;
    /// Runs one line of a scene file against the scene so far, and changes nothing.
    [[nodiscard]] Outcome run_in_file(std::string_view line, const Scene& scene,
                                      Attempt attempt) const;

private:
    [[nodiscard]] Outcome dispatch(const Call& call) const;

    Commands commands_;
    Grammar grammar_;
    Stage& stage_;
    Pager& pager_;
};

/// For a line that is no command: what was wrong, and the commands that begin as it does.
Reply refuse_line(const Parsed& parsed, const Commands& commands, Origin origin);

} // namespace troupe::commands

#pragma once

#include "commands/grammar/parsed.hpp"
#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

#include <functional>

namespace troupe::commands {

constexpr std::uint32_t npc_permission = 1;

/// Whoever gives a command.
struct Caller {
    routes::PlayerId id{};
    std::string name;
    std::uint32_t permissions = 0;
    /// The server console and scene files stand nowhere.
    std::optional<Placement> placement;
    double pitch = 0;
    bool spectator = false;
};

/// How often a line of a file has been run.
enum class Attempt : std::uint8_t { first, after_waiting, last };

/// All that a command may use.
struct Call {
    const Caller& caller;
    const Parsed& parsed;
    Dialect dialect;
    /// What the command edits: the stage's scene, or the one that a file is building.
    const Scene& scene;
    /// A command that scenes allow must change nothing through it.
    Stage& stage;
    Attempt attempt = Attempt::last;
    std::string_view line;

    [[nodiscard]] bool in_file() const { return dialect == Dialect::file; }
    /// Whether it may ask to be run later, by `Outcome::awaits`.
    [[nodiscard]] bool may_wait() const { return in_file() && attempt == Attempt::first; }
    /// Whether it may defer part of its work through its `Outcome`.
    [[nodiscard]] bool may_put_off() const { return in_file() && attempt != Attempt::last; }
    [[nodiscard]] Author author() const { return {caller.id, std::string{line}}; }
    [[nodiscard]] const Value& argument(std::size_t index) const {
        return parsed.arguments.at(index);
    }
    [[nodiscard]] const std::string& text(std::size_t index) const {
        return std::get<std::string>(argument(index));
    }
    [[nodiscard]] std::int64_t whole(std::size_t index) const {
        return std::get<std::int64_t>(argument(index));
    }
};

struct Outcome {
    Outcome(Reply told, Change made = {}) : reply{std::move(told)}, change{std::move(made)} {}

    static Outcome waiting_for(std::string_view symbol) {
        Outcome outcome{Reply{}};
        outcome.awaits = symbol;
        return outcome;
    }

    Reply reply;
    /// It takes effect whatever the reply's kind: a line may fail after a good beginning.
    Change change;
    /// What a refused command lacked, if a later line of a file could still define it.
    std::string awaits;
    /// A command to run when the whole file has been read, in the name of the same line.
    std::string deferred_activity;
    /// The same, for one that a later activity does not replace.
    std::string deferred_options;
};

/// One way of typing `/npc`. Parsing, help and the reference page all come from this.
struct Command {
    CommandSyntax syntax;
    std::string_view help;
    std::string_view example;
    std::function<Outcome(const Call&)> run;

    bool in_scenes = false;
    /// In a file it runs after all other lines, since it may name anything that they define.
    bool read_last = false;
    std::uint32_t permissions = npc_permission;
    /// It is typed as `/talk`, though `/npc talk` works too.
    bool stands_alone = false;
    bool console_only = false;
    /// Its words must reach neither chat nor a log.
    bool secret = false;

    [[nodiscard]] std::string_view first_word() const { return syntax.pattern.front().word; }
    [[nodiscard]] std::string_view prefix() const { return stands_alone ? "/" : "/npc "; }
};

using Commands = std::vector<Command>;

/// Lets scenes hold the command, and read it last.
inline Command last_in_scenes(Command command) {
    command.in_scenes = true;
    command.read_last = true;
    return command;
}

} // namespace troupe::commands

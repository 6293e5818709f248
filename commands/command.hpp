#pragma once

#include "commands/grammar/parsed.hpp"
#include "commands/reply/page.hpp"
#include "stage/history.hpp"
#include "stage/scene/flaws.hpp"

#include <functional>

namespace troupe::stage {
class Stage;
}

namespace troupe::commands {

namespace kinds = stage::kinds;
using routes::NpcNumber;
using routes::RouteId;
using stage::Change;
using stage::NpcList;
using stage::Scene;
using stage::Stage;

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
    std::string account;

    /// For other admins to read.
    [[nodiscard]] std::string shown_name() const { return printable(without_colours(name), 64); }
};

/// How often a line of a file has been run.
enum class Attempt : std::uint8_t { first, after_waiting, last };

/// All that a command may use.
struct Call {
    const Caller& caller;
    const Parsed& parsed;
    Origin origin;
    /// What the command edits: the stage's scene, or the one that a file is building.
    const Scene& scene;
    stage::Limits limits;
    /// A command that scenes allow must change nothing through it.
    Stage& stage;
    Pager& pager;
    Attempt attempt = Attempt::last;
    std::string_view line;
    /// What the command has changed, however it did. It may be null.
    stage::Footprint* footprint = nullptr;

    [[nodiscard]] bool in_file() const { return origin == Origin::file; }
    /// Whether it may ask to be run later, by `Outcome::awaits`.
    [[nodiscard]] bool may_wait() const { return in_file() && attempt == Attempt::first; }
    /// Whether it may defer part of its work through its `Outcome`.
    [[nodiscard]] bool may_put_off() const { return in_file() && attempt != Attempt::last; }
    /// Whether nothing follows its arguments: no option, and no bad word.
    [[nodiscard]] bool is_bare() const { return parsed.options.empty() && !parsed.error; }
    [[nodiscard]] stage::Author author() const {
        return {caller.id, std::string{line}, caller.shown_name(), footprint};
    }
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
    /// Warnings about words that may have been meant another way. They follow the reply.
    Reply doubts;
    /// It takes effect whatever the reply's kind: a line may fail after a good beginning.
    Change change;
    /// What a refused command lacked, if a later line of a file could still define it.
    std::string awaits;
    /// A command to run when the whole file has been read, in the name of the same line.
    std::string deferred_activity;
    /// The same, for one that a later activity does not replace.
    std::string deferred_options;
};

/// The outcome of a command that changes one record, or without one removes it.
template <class Kind>
Outcome storing(typename Kind::Key key, std::optional<typename Kind::Record> record, Reply reply) {
    Outcome outcome = std::move(reply);
    outcome.change.put<Kind>(std::move(key), std::move(record));
    return outcome;
}

/// The start of a listing. `/npc more` gives the caller the rest.
inline Reply first_page(const Call& call, Listing listing, std::string if_empty = {}) {
    return call.pager.begin(call.caller.id, std::move(listing), std::move(if_empty));
}

/// What a command does.
using Handler = std::function<Outcome(const Call&)>;

/// One way of typing `/npc`. Parsing, help and the reference page all come from this.
struct Command {
    CommandSyntax syntax;
    std::string_view help;
    std::string_view example;
    Handler run;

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
